image: ""
args: []
port: 8080
healthPath: /
replicas: 2
runAsUser: 10001
labels: {}

resources:
  cpu: 100m
  memory: 128Mi

autoscaling:
  enabled: false
  maxReplicas: 6
  cpuPercent: 75

env: {}
# Each is { variable, secretName, key }.
secretRefs: []
# Each is { name, content }.
configFiles: []
configPath: /etc/app

ingress:
  enabled: false
  host: ""
  className: ""
  controllerNamespace: ingress
  tls: true
  issuer: ""

# Each is { namespace, app }; without app, the whole namespace may call.
allowFrom: []

monitoring:
  enabled: false
  path: /metrics
  namespace: monitoring
