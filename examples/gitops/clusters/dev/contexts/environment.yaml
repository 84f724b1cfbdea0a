apiVersion: kubocd.kubotal.io/v1alpha1
kind: Context
metadata:
  name: environment
  namespace: contexts
spec:
  description: What holds in development
  abstract: true
  parents:
    - name: company
      namespace: contexts
  context:
    environment: dev
