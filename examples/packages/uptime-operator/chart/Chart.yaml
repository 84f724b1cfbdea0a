apiVersion: v2
name: uptime-operator
version: 1.0.0
description: Calls the Service that each UptimeCheck names, and records whether it is up.
kubeVersion: ">=1.27.0-0"
keywords: [operator, monitoring, crd]
maintainers:
  - name: Platform team
annotations:
  displayName: Uptime operator
  category: Platform
