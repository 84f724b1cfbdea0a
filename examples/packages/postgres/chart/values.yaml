image: postgres:17.6-alpine
database: app
user: app
labels: {}

# Give either a password or the name of a Secret that holds one.
auth:
  password: ""
  secretName: ""
  key: password

storage:
  size: 5Gi
  className: ""

resources:
  cpu: 250m
  memory: 512Mi

maxConnections: 100
