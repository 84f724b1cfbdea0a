apiVersion: v2
name: uptime-check
version: 1.0.0
description: An UptimeCheck for one Service.
kubeVersion: ">=1.27.0-0"
keywords: [health, availability]
maintainers:
  - name: Platform team
annotations:
  displayName: Uptime check
  category: Monitoring
