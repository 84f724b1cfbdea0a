{{- if .Values.configFiles }}
{{- $files := dict }}
{{- range .Values.configFiles }}
{{- if hasKey $files .name }}
{{- fail (printf "two config files are named %s" .name) }}
{{- end }}
{{- $_ := set $files .name .content }}
{{- end }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "webapp.metadata" . | nindent 2 }}
data:
  {{- range $name, $content := $files }}
  {{ quote $name }}: {{ quote $content }}
  {{- end }}
{{- end }}
