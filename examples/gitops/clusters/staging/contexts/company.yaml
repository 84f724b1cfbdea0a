apiVersion: kubocd.kubotal.io/v1alpha1
kind: Context
metadata:
  name: company
  namespace: contexts
spec:
  description: What holds on every cluster
  abstract: true
  context:
    ingress:
      className: traefik
      namespace: ingress
    certificates:
      issuer: internal-ca
    monitoring:
      namespace: monitoring
    storage:
      className: standard
