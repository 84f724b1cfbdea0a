apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "controller.metadata" . | nindent 2 }}
spec:
  replicas: {{ int .Values.replicas }}
  selector:
    matchLabels:
      {{- include "controller.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "controller.labels" . | nindent 8 }}
    spec:
      serviceAccountName: {{ .Release.Name | quote }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "controller.selector" . | nindent 14 }}
      containers:
        - name: traefik
          image: {{ .Values.image | quote }}
          args:
            - --entryPoints.web.address=:8000
            - --entryPoints.websecure.address=:8443
            - --entryPoints.websecure.http.tls=true
            - --entryPoints.traefik.address=:8080
            {{- if .Values.redirectToHttps }}
            - --entryPoints.web.http.redirections.entryPoint.to=:443
            - --entryPoints.web.http.redirections.entryPoint.scheme=https
            {{- end }}
            - --ping=true
            - --global.checkNewVersion=false
            - --providers.kubernetesingress=true
            - {{ printf "--providers.kubernetesingress.ingressclass=%s" .Values.className | quote }}
            - {{ printf "--providers.kubernetesingress.ingressendpoint.publishedservice=%s/%s" .Release.Namespace .Release.Name | quote }}
            - {{ printf "--log.level=%s" .Values.logLevel | quote }}
            {{- if .Values.accessLog }}
            - --accesslog=true
            {{- end }}
          ports:
            - { name: http, containerPort: 8000 }
            - { name: https, containerPort: 8443 }
            - { name: ping, containerPort: 8080 }
          readinessProbe:
            httpGet: { path: /ping, port: ping }
          livenessProbe:
            httpGet: { path: /ping, port: ping }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 256Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
