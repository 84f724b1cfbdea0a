apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "operator.metadata" . | nindent 2 }}
data:
  operator.mjs: |
    {{- .Files.Get "files/operator.mjs" | nindent 4 }}
