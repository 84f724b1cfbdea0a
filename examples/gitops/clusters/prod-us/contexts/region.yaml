apiVersion: kubocd.kubotal.io/v1alpha1
kind: Context
metadata:
  name: region
  namespace: contexts
spec:
  description: What holds in America
  abstract: true
  context:
    region: america
    timeZone: America/Chicago
