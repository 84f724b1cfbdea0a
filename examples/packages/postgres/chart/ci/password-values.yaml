auth:
  password: sample-password
