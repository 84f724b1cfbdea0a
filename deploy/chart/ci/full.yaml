image: registry.example.com/slipway:0.1.0
secretName: slipway
config:
  url: https://slipway.example.com
  clusters:
    - { name: here, kubeconfig: { inCluster: true } }
  grants:
    - { role: platform, groups: [platform] }
rbac: { read: true, apply: true }
ingress: { enabled: true, className: traefik, tlsSecretName: slipway-tls }
