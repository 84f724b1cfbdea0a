apiVersion: v2
name: webapp
version: 1.0.0
description: Runs a container as a web application, with safe production defaults.
kubeVersion: ">=1.27.0-0"
keywords: [http, api, deployment]
maintainers:
  - name: Platform team
annotations:
  displayName: Web application
  category: Applications
