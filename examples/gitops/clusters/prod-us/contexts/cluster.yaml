apiVersion: kubocd.kubotal.io/v1alpha1
kind: Context
metadata:
  name: cluster
  namespace: contexts
spec:
  description: The cluster prod-us
  parents:
    - name: environment
      namespace: contexts
    - name: region
      namespace: contexts
  context:
    ingress:
      domain: us.example.com
