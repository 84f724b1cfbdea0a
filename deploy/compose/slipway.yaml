# Publish a Package with: slipway pack PACKAGE.yaml --push 127.0.0.1:5000/packages
url: http://127.0.0.1:7007
catalog:
  - prefix: registry:5000/packages
registries:
  - host: registry:5000
    plainHttp: true
# Add your clusters here: see docs/configuration.md.
clusters: []
