apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: traefik
  namespace: ingress
  annotations:
    slipway/local-parameters: |
      replicas: One replica is enough for development.
      accessLog: Developers trace their requests.
      redirectToHttps: Local tools call it over plain HTTP.
spec:
  description: The way in for public applications
  package:
    repository: registry.example.com/packages/ingress-controller
    tag: 3.1.0-p01
    interval: 30m
  parameters:
    replicas: 1
    accessLog: true
