image: ghcr.io/stefanprodan/podinfo:6.9.2
args: [./podinfo, --port=8080]
autoscaling:
  enabled: true
env:
  GREETING: 'Bonjour: été'
secretRefs:
  - { variable: DATABASE_PASSWORD, secretName: shop-db, key: password }
configFiles:
  - name: app.ini
    content: |
      [server]
      workers = 4
ingress:
  enabled: true
  host: shop.example.com
  className: nginx
  issuer: letsencrypt
allowFrom:
  - { namespace: shop, app: checkout }
monitoring:
  enabled: true
