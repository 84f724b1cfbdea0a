apiVersion: uptime.example.com/v1
kind: UptimeCheck
metadata:
  name: {{ .Release.Name | quote }}
  namespace: {{ .Release.Namespace | quote }}
spec:
  service: {{ required "service is required" .Values.service | quote }}
  port: {{ int .Values.port }}
  path: {{ .Values.path | quote }}
  {{- with .Values.expectedText }}
  expectedText: {{ quote . }}
  {{- end }}
