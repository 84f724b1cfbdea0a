apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: storefront
  namespace: shop
  annotations:
    slipway/local-parameters: |
      replicas: One replica is enough for development.
      env.PODINFO_LEVEL: Developers read the debug log.
spec:
  description: The shop's web site
  package:
    repository: registry.example.com/packages/webapp
    tag: 1.0.0-p02
    interval: 30m
  dependencies:
    - database.shop.orders-db
  parameters:
    image: ghcr.io/stefanprodan/podinfo:6.9.2
    port: 9898
    healthPath: /readyz
    public: true
    host: shop
    replicas: 1
    monitoring: true
    env:
      DATABASE_HOST: orders-db
      PODINFO_LEVEL: debug
    secretRefs:
      - variable: DATABASE_PASSWORD
        secretName: orders-db-credentials
        key: password
