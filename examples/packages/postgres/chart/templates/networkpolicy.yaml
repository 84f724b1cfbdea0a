apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "postgres.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "postgres.selector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports:
        - port: postgres
      from:
        - podSelector: {}
