apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: checkout-api
  namespace: payments
spec:
  description: Takes payments for the shop
  package:
    repository: registry.example.com/packages/webapp
    tag: 1.0.0-p01
    interval: 30m
  parameters:
    image: traefik/whoami:v1.11.0
    args: ["--port", "8080"]
    healthPath: /health
