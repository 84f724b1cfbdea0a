apiVersion: v1alpha1
name: uptime-operator
tag: 1.1.0-p01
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
        default: 30
        minimum: 10
        maximum: 3600
      timeoutSeconds:
        title: "Checks | Seconds to wait for a reply | | order:2 columns:2"
        type: integer
        default: 5
        minimum: 1
        maximum: 60
      logging:
        title: "Logs | What to log | | order:1"
        description: Only changes between up and down, or all results.
        type: string
        default: changes
        enum: [changes, all]
      upgradeCrds:
        title: "Install | Upgrade the CRD | | order:1 advanced:true"
        description: Without this, Helm leaves the CRD as it was first installed.
        type: boolean
        default: true
modules:
  - name: noname
    dependsOn: [crds]
    source:
      local:
        path: ./chart
    values: |
      intervalSeconds: {{ toJson .Parameters.intervalSeconds }}
      timeoutSeconds: {{ toJson .Parameters.timeoutSeconds }}
      verbose: {{ eq .Parameters.logging "all" }}
  - name: crds
    source:
      local:
        path: ./crds-1.1.0
    specPatch: |
      upgrade:
        crds: {{ ternary "CreateReplace" "Skip" .Parameters.upgradeCrds }}
