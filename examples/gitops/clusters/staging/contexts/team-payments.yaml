apiVersion: v1
kind: Namespace
metadata:
  name: payments
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: kubocd.kubotal.io/v1alpha1
kind: Context
metadata:
  name: team
  namespace: payments
spec:
  description: The payments team
  context:
    team:
      name: payments
