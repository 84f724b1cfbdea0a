apiVersion: v2
name: ingress-controller
version: 3.1.0
appVersion: "v3.5.3"
description: Traefik, serving the cluster's Ingress objects.
kubeVersion: ">=1.27.0-0"
keywords: [traefik, network, http]
maintainers:
  - name: Platform team
annotations:
  displayName: Ingress controller
  category: Platform
