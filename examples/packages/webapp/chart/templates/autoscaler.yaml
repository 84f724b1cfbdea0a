{{- if .Values.autoscaling.enabled }}
{{- $least := max 1 (int .Values.replicas) }}
{{- if lt (int .Values.autoscaling.maxReplicas) (int $least) }}
{{- fail "autoscaling.maxReplicas must be at least replicas" }}
{{- end }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "webapp.metadata" . | nindent 2 }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ .Release.Name | quote }}
  minReplicas: {{ $least }}
  maxReplicas: {{ int .Values.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: {{ int .Values.autoscaling.cpuPercent }}
{{- end }}
