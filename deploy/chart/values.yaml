# The image that you built from deploy/Dockerfile.
image: ''
replicas: 2
# A Secret whose keys become environment variables: DATABASE_URL, and each credential that `config` names.
secretName: ''
# The content of slipway.yaml. Its users and grants reload; any other change restarts the Pods.
config: {}
# Gives the Pods' service account Slipway's roles in this cluster, for `kubeconfig: { inCluster: true }`.
rbac:
  read: false
  diagnose: false
  reconcile: false
  apply: false
ingress:
  # Its host is that of config.url.
  enabled: false
  className: ''
  annotations: {}
  tlsSecretName: ''
# For kubeconfigs, CA files and OCI layouts.
volumes: []
volumeMounts: []
resources:
  requests: { cpu: 250m, memory: 512Mi }
  limits: { memory: 2Gi }
