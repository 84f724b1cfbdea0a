apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: storefront
  namespace: shop
spec:
  description: The shop's web site
  package:
    repository: registry.example.com/packages/webapp
    tag: 1.0.0-p02
    interval: 30m
  dependencies:
    - database.shop.orders-db
  parameters:
    image: ghcr.io/stefanprodan/podinfo:6.9.1
    port: 9898
    healthPath: /readyz
    public: true
    host: shop
    monitoring: true
    env:
      DATABASE_HOST: orders-db
      PODINFO_LEVEL: info
    secretRefs:
      - variable: DATABASE_PASSWORD
        secretName: orders-db-credentials
        key: password
