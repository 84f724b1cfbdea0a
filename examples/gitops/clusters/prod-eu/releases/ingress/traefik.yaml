apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: traefik
  namespace: ingress
  annotations:
    slipway/local-parameters: |
      replicas: One for each zone.
spec:
  description: The way in for public applications
  package:
    repository: registry.example.com/packages/ingress-controller
    tag: 3.1.0-p01
    interval: 30m
  parameters:
    replicas: 3
    redirectToHttps: true
