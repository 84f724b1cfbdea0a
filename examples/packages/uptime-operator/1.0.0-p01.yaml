apiVersion: v1alpha1
name: uptime-operator
tag: 1.0.0-p01
description: Adds the UptimeCheck kind to a cluster, and runs every team's checks.
usage:
  text: See every check with `kubectl get uptimechecks --all-namespaces`.
roles: [uptime-operator]
schema:
  parameters:
    properties:
      intervalSeconds:
        title: "Checks | Seconds between checks | | order:1 columns:2"
        type: integer
        default: 60
        minimum: 10
        maximum: 3600
      verbose: { title: "Logs | Log every result | | order:1", type: boolean, default: false }
modules:
  - name: noname
    dependsOn: [crds]
    source:
      local:
        path: ./chart
    values: |
      intervalSeconds: {{ toJson .Parameters.intervalSeconds }}
      verbose: {{ toJson .Parameters.verbose }}
  - name: crds
    source:
      local:
        path: ./crds-1.0.0
