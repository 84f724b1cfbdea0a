apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ .Release.Name | quote }}
  labels: {{- include "slipway.labels" . | nindent 4 }}
{{- range $role := list "read" "diagnose" "reconcile" "apply" }}
{{- if get $.Values.rbac $role }}
---
# The roles themselves are in deploy/rbac.yaml.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ printf "%s-%s-%s" $.Release.Namespace $.Release.Name $role | quote }}
  labels: {{- include "slipway.labels" $ | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: slipway-{{ $role }}
subjects:
  - kind: ServiceAccount
    name: {{ $.Release.Name | quote }}
    namespace: {{ $.Release.Namespace | quote }}
{{- end }}
{{- end }}
