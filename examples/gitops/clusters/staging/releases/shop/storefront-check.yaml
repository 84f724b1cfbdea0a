apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: storefront-check
  namespace: shop
spec:
  description: Is the shop up?
  package:
    repository: registry.example.com/packages/uptime-check
    tag: 1.0.0-p01
    interval: 30m
  parameters:
    service: storefront
    path: /healthz
