apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: kubocd.kubotal.io/v1alpha1
kind: Context
metadata:
  name: team
  namespace: shop
spec:
  description: The shop team
  context:
    team:
      name: shop
