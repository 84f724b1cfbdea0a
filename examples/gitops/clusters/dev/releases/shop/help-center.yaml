apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: help-center
  namespace: shop
spec:
  description: Help pages for customers
  package:
    repository: registry.example.com/packages/webapp
    tag: 1.0.0-p02
    interval: 30m
  parameters:
    image: nginxinc/nginx-unprivileged:1.27-alpine
    public: true
    host: help
    configPath: /usr/share/nginx/html
    configFiles:
      - name: index.html
        content: |
          <h1>Help</h1>
          <p>Orders ship within two days.</p>
