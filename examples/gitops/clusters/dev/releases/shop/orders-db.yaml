apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: orders-db
  namespace: shop
  annotations:
    slipway/local-parameters: |
      storage: Development holds only test orders.
      ui: Only developers need the console.
spec:
  description: Orders and baskets
  package:
    repository: registry.example.com/packages/postgres
    tag: 17.2.0-p01
    interval: 30m
  parameters:
    database: orders
    auth:
      secretName: orders-db-credentials
    ui: true
