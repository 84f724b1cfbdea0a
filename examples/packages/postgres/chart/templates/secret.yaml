{{- if not .Values.auth.secretName }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "postgres.metadata" . | nindent 2 }}
data:
  {{ quote .Values.auth.key }}: {{ required "auth.password or auth.secretName is required" .Values.auth.password | b64enc | quote }}
{{- end }}
