apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: orders-db
  namespace: shop
  annotations:
    slipway/local-parameters: |
      size: Production needs the memory.
      storage: Sized for the orders of this region.
spec:
  description: Orders and baskets
  package:
    repository: registry.example.com/packages/postgres
    tag: 17.2.0-p01
    interval: 30m
  protected: true
  parameters:
    database: orders
    auth:
      secretName: orders-db-credentials
    storage: 50Gi
    size: medium
