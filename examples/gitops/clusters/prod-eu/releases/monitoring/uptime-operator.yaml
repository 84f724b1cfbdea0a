apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: uptime-operator
  namespace: monitoring
spec:
  description: Runs every team's uptime checks
  package:
    repository: registry.example.com/packages/uptime-operator
    tag: 1.0.0-p01
    interval: 30m
  parameters:
    intervalSeconds: 30
