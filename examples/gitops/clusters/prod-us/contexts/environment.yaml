apiVersion: kubocd.kubotal.io/v1alpha1
kind: Context
metadata:
  name: environment
  namespace: contexts
spec:
  description: What holds in production
  abstract: true
  parents:
    - name: company
      namespace: contexts
  context:
    environment: prod
    certificates:
      issuer: letsencrypt
    storage:
      className: replicated-ssd
