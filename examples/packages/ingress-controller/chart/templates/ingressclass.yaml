apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  name: {{ .Values.className | quote }}
  labels:
    {{- include "controller.labels" . | nindent 4 }}
spec:
  controller: traefik.io/ingress-controller
