apiVersion: v1alpha1
name: uptime-check
tag: 1.0.0-p01
description: Watches one of your Services and records whether it is up. Needs the uptime operator.
usage:
  text: kubectl -n {{ .Release.spec.targetNamespace }} get uptimecheck {{ .Release.metadata.name }}
dependencies: [uptime-operator]
schema:
  parameters:
    properties:
      service:
        title: "Check | Service | | order:1 columns:2"
        description: In the same namespace. For a web application, its Release's name.
        type: string
        required: true
        pattern: '^[a-z]([a-z0-9-]{0,61}[a-z0-9])?$'
      port: { title: "Check | Port | | order:2 columns:2", type: integer, default: 80, minimum: 1, maximum: 65535 }
      path: { title: "Check | Path | | order:3", type: string, default: /, pattern: '^/\S*$' }
      expectedText:
        title: "Check | Expected text | | order:4"
        description: The check fails when the reply lacks it. Needs the operator's version 1.1.0.
        type: string
modules:
  - name: noname
    source:
      local:
        path: ./chart
    values: |
      service: {{ toJson .Parameters.service }}
      port: {{ toJson .Parameters.port }}
      path: {{ toJson .Parameters.path }}
      expectedText: {{ toJson .Parameters.expectedText }}
