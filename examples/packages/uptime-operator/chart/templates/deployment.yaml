apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "operator.metadata" . | nindent 2 }}
spec:
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      {{- include "operator.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "operator.labels" . | nindent 8 }}
      annotations:
        checksum/program: {{ .Files.Get "files/operator.mjs" | sha256sum | quote }}
    spec:
      serviceAccountName: {{ .Release.Name | quote }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: operator
          image: {{ .Values.image | quote }}
          command: [node, /app/operator.mjs]
          env:
            - name: NODE_EXTRA_CA_CERTS
              value: /var/run/secrets/kubernetes.io/serviceaccount/ca.crt
            - name: INTERVAL_SECONDS
              value: {{ int .Values.intervalSeconds | quote }}
            - name: TIMEOUT_SECONDS
              value: {{ int .Values.timeoutSeconds | quote }}
            - name: VERBOSE
              value: {{ .Values.verbose | quote }}
          resources:
            requests: { cpu: 20m, memory: 128Mi }
            limits: { memory: 128Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - { name: program, mountPath: /app, readOnly: true }
      volumes:
        - name: program
          configMap:
            name: {{ .Release.Name | quote }}
