image: node:22.20-alpine
intervalSeconds: 60
timeoutSeconds: 5
# Log every result, and not only a change between up and down.
verbose: false
labels: {}
