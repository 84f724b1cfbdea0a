intervalSeconds: 3600
timeoutSeconds: 10
verbose: true
labels:
  team: platform
