{{- $callers := .Values.allowFrom | default list }}
{{- if .Values.ingress.enabled }}
{{- $callers = append $callers (dict "namespace" .Values.ingress.controllerNamespace) }}
{{- end }}
{{- if .Values.monitoring.enabled }}
{{- $callers = append $callers (dict "namespace" .Values.monitoring.namespace) }}
{{- end }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "webapp.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "webapp.selector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports:
        - port: http
      from:
        - podSelector: {}
        {{- range $callers }}
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: {{ quote .namespace }}
          {{- with .app }}
          podSelector:
            matchLabels:
              app.kubernetes.io/instance: {{ quote . }}
          {{- end }}
        {{- end }}
