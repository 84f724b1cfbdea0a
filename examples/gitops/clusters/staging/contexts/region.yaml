apiVersion: kubocd.kubotal.io/v1alpha1
kind: Context
metadata:
  name: region
  namespace: contexts
spec:
  description: What holds in Europe
  abstract: true
  context:
    region: europe
    timeZone: Europe/Paris
