apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "webapp.metadata" . | nindent 2 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ int .Values.replicas }}
  {{- end }}
  revisionHistoryLimit: 3
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 25%
  selector:
    matchLabels:
      {{- include "webapp.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "webapp.labels" . | nindent 8 }}
      {{- if or .Values.configFiles .Values.monitoring.enabled }}
      annotations:
        {{- with .Values.configFiles }}
        checksum/config: {{ toJson . | sha256sum | quote }}
        {{- end }}
        {{- if .Values.monitoring.enabled }}
        prometheus.io/scrape: "true"
        prometheus.io/port: {{ int .Values.port | quote }}
        prometheus.io/path: {{ .Values.monitoring.path | quote }}
        {{- end }}
      {{- end }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: {{ int .Values.runAsUser }}
        runAsGroup: {{ int .Values.runAsUser }}
        seccompProfile:
          type: RuntimeDefault
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
            - weight: 50
              podAffinityTerm:
                topologyKey: {{ . }}
                labelSelector:
                  matchLabels:
                    {{- include "webapp.selector" $ | nindent 20 }}
            {{- end }}
      containers:
        - name: app
          image: {{ required "image is required" .Values.image | quote }}
          {{- with .Values.args }}
          args:
            {{- range . }}
            - {{ quote . }}
            {{- end }}
          {{- end }}
          ports:
            - name: http
              containerPort: {{ int .Values.port }}
          {{- if or .Values.env .Values.secretRefs }}
          env:
            {{- range $name, $value := .Values.env }}
            - name: {{ quote $name }}
              value: {{ quote $value }}
            {{- end }}
            {{- range .Values.secretRefs }}
            - name: {{ quote .variable }}
              valueFrom:
                secretKeyRef:
                  name: {{ quote .secretName }}
                  key: {{ quote .key }}
            {{- end }}
          {{- end }}
          startupProbe:
            httpGet:
              path: {{ .Values.healthPath | quote }}
              port: http
            periodSeconds: 2
            failureThreshold: 45
          readinessProbe:
            httpGet:
              path: {{ .Values.healthPath | quote }}
              port: http
            periodSeconds: 5
          # Only the port is probed, so that a failing database does not restart every replica.
          livenessProbe:
            tcpSocket:
              port: http
          resources:
            requests:
              cpu: {{ .Values.resources.cpu | quote }}
              memory: {{ .Values.resources.memory | quote }}
            limits:
              memory: {{ .Values.resources.memory | quote }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
            {{- if .Values.configFiles }}
            - name: config
              mountPath: {{ .Values.configPath | quote }}
              readOnly: true
            {{- end }}
      volumes:
        - name: tmp
          emptyDir: {}
        {{- if .Values.configFiles }}
        - name: config
          configMap:
            name: {{ .Release.Name | quote }}
        {{- end }}
