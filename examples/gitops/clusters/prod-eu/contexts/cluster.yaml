apiVersion: kubocd.kubotal.io/v1alpha1
kind: Context
metadata:
  name: cluster
  namespace: contexts
spec:
  description: The cluster prod-eu
  parents:
    - name: environment
      namespace: contexts
    - name: region
      namespace: contexts
  context:
    ingress:
      domain: eu.example.com
