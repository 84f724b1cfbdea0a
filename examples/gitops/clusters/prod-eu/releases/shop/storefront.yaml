apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: storefront
  namespace: shop
  annotations:
    slipway/local-parameters: |
      replicas: Europe has the most traffic.
spec:
  description: The shop's web site
  package:
    repository: registry.example.com/packages/webapp
    tag: 1.0.0-p01
    interval: 30m
  dependencies:
    - database.shop.orders-db
  parameters:
    image: ghcr.io/stefanprodan/podinfo:6.9.0
    port: 9898
    healthPath: /readyz
    public: true
    host: shop
    replicas: 6
    monitoring: true
    env:
      DATABASE_HOST: orders-db
      PODINFO_LEVEL: info
    secretRefs:
      - variable: DATABASE_PASSWORD
        secretName: orders-db-credentials
        key: password
