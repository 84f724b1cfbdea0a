apiVersion: v1
kind: Service
metadata:
  {{- include "webapp.metadata" . | nindent 2 }}
spec:
  selector:
    {{- include "webapp.selector" . | nindent 4 }}
  ports:
    - name: http
      port: 80
      targetPort: http
