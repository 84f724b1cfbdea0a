apiVersion: v1
kind: Service
metadata:
  {{- include "controller.metadata" . | nindent 2 }}
spec:
  type: {{ .Values.serviceType | quote }}
  selector:
    {{- include "controller.selector" . | nindent 4 }}
  ports:
    - { name: http, port: 80, targetPort: http }
    - { name: https, port: 443, targetPort: https }
