apiVersion: v1
kind: Service
metadata:
  {{- include "postgres.metadata" . | nindent 2 }}
spec:
  selector:
    {{- include "postgres.selector" . | nindent 4 }}
  ports:
    - name: postgres
      port: 5432
      targetPort: postgres
