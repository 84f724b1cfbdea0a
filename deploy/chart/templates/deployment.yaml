apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name | quote }}
  labels: {{- include "slipway.labels" . | nindent 4 }}
data:
  slipway.yaml: {{ toYaml .Values.config | quote }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name | quote }}
  labels: {{- include "slipway.labels" . | nindent 4 }}
spec:
  replicas: {{ int .Values.replicas }}
  selector:
    matchLabels: {{- include "slipway.labels" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "slipway.labels" . | nindent 8 }}
      annotations:
        checksum/config: {{ omit .Values.config "users" "grants" | toJson | sha256sum | quote }}
    spec:
      serviceAccountName: {{ .Release.Name | quote }}
      automountServiceAccountToken: {{ .Values.rbac.read }}
      # A Service named slipway would otherwise set SLIPWAY_* variables.
      enableServiceLinks: false
      # With this, the Pod's pause process reaps whatever Git leaves behind.
      shareProcessNamespace: true
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "slipway.labels" . | nindent 14 }}
      containers:
        - name: slipway
          image: {{ required "image is required" .Values.image | quote }}
          args: [serve, --config, /etc/slipway/slipway.yaml, --host, 0.0.0.0, --metrics-port, "9464"]
          env:
            # Required, since a Pod's own disk would lose the audit trail.
            - name: DATABASE_URL
              valueFrom:
                secretKeyRef:
                  name: {{ required "secretName is required" .Values.secretName | quote }}
                  key: DATABASE_URL
          envFrom:
            - secretRef:
                name: {{ .Values.secretName | quote }}
          ports:
            - { name: http, containerPort: 7007 }
            - { name: metrics, containerPort: 9464 }
          startupProbe: { httpGet: { path: /healthz, port: http }, periodSeconds: 2, failureThreshold: 90 }
          livenessProbe: { httpGet: { path: /healthz, port: http }, timeoutSeconds: 5 }
          readinessProbe: { httpGet: { path: /readyz, port: http }, timeoutSeconds: 5 }
          resources: {{ toJson .Values.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: config, mountPath: /etc/slipway, readOnly: true }
            - { name: data, mountPath: /data }
            - { name: tmp, mountPath: /tmp }
            {{- range .Values.volumeMounts }}
            - {{ toJson . }}
            {{- end }}
      volumes:
        - name: config
          configMap:
            name: {{ .Release.Name | quote }}
        - { name: data, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
        {{- range .Values.volumes }}
        - {{ toJson . }}
        {{- end }}
