apiVersion: kubocd.kubotal.io/v1alpha1
kind: Context
metadata:
  name: environment
  namespace: contexts
spec:
  description: What holds in staging
  abstract: true
  parents:
    - name: company
      namespace: contexts
  context:
    environment: staging
    certificates:
      issuer: letsencrypt-staging
