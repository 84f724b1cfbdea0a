apiVersion: v1alpha1
name: webapp
tag: 1.0.0-p02
description: Runs your container image as a web application, with probes, a network policy and an optional public address.
usage:
  text: |
    Inside the cluster: http://{{ .Release.metadata.name }}.{{ .Release.spec.targetNamespace }}
    {{- if .Parameters.public }}
    From outside: http{{ if .Parameters.tls }}s{{ end }}://{{ $host }}
    {{- end }}
templateHeader: |
  {{- $host := printf "%s.%s" (.Parameters.host | default .Release.metadata.name) .Context.ingress.domain -}}
dependencies: |
  {{- if .Parameters.public }}
  - ingress
  {{- if .Parameters.tls }}
  - cert-manager
  {{- end }}
  {{- else }}
  []
  {{- end }}
schema:
  parameters:
    $schema: http://json-schema.org/draft-07/schema#
    type: object
    additionalProperties: false
    required: [image]
    properties:
      image:
        title: 'Application | Image | | order:1 placeholder:"nginxinc/nginx-unprivileged:1.27-alpine"'
        description: The container image with its tag. It must run without root.
        type: string
        pattern: '^[a-z0-9][A-Za-z0-9._/:@-]*$'
      port:
        title: "Application | Port | | order:2 columns:2"
        description: The port that the application listens on.
        type: integer
        default: 8080
        minimum: 1024
        maximum: 65535
      healthPath:
        title: "Application | Health path | | order:3 columns:2"
        description: A replica gets traffic once this path answers.
        type: string
        default: /
        pattern: '^/\S*$'
      args:
        title: "Application | Arguments | | order:4 advanced:true"
        description: These replace the image's default arguments.
        type: array
        items: { type: string }
      runAsUser:
        title: "Application | User ID | | order:5 advanced:true"
        description: Change it only if the image needs a particular user.
        type: integer
        default: 10001
        minimum: 1
      public:
        title: "Network | Public | | order:1"
        description: Makes the application reachable from outside the cluster.
        type: boolean
        default: false
      host:
        title: "Network | Host name | | order:2 condition:public=true"
        description: The cluster's domain is added after it. Without one, the Release's name is used.
        type: string
        pattern: '^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$'
      tls:
        title: "Network | HTTPS | | order:3 condition:public=true"
        description: Gets a certificate from the cluster's issuer.
        type: boolean
        default: true
      allowFrom:
        title: "Network | Who may call it | | order:4"
        description: Callers in other namespaces. Its own namespace is always admitted.
        type: array
        items:
          type: object
          additionalProperties: false
          required: [namespace]
          properties:
            namespace: { title: Namespace, type: string, pattern: '^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$' }
            app:
              title: Release
              description: Without one, the whole namespace may call.
              type: string
              pattern: '^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$'
      replicas:
        title: "Scale | Replicas | stepper | order:1"
        description: Two or more keep the application up while a node is drained.
        type: integer
        default: 2
        minimum: 0
        maximum: 50
      resources:
        title: "Scale | Resources for each replica | | order:2"
        type: object
        additionalProperties: false
        properties:
          cpu:
            title: "Scale | CPU | | order:1 columns:2"
            description: Reserved; 1000m is one core.
            type: string
            default: 100m
            pattern: '^([0-9]+m|[0-9]+(\.[0-9]+)?)$'
          memory:
            title: "Scale | Memory | | order:2 columns:2"
            description: Reserved, and the limit; in Mi or Gi.
            type: string
            default: 128Mi
            pattern: '^[0-9]+(Mi|Gi)$'
      autoscaling:
        title: "Scale | Autoscaling | | order:3 advanced:true"
        type: object
        additionalProperties: false
        properties:
          enabled:
            title: "Scale | Add replicas under load | | order:1"
            description: Replicas is then the least number that runs.
            type: boolean
            default: false
          maxReplicas: { title: "Scale | Most replicas | | order:2 columns:2", type: integer, default: 6, minimum: 1, maximum: 200 }
          cpuPercent:
            title: "Scale | Target CPU use | | order:3 columns:2"
            description: In percent of the reserved CPU.
            type: integer
            default: 75
            minimum: 10
            maximum: 100
      env:
        title: "Configuration | Environment variables | | order:1"
        description: Plain settings. Use a Secret for passwords and tokens.
        type: object
        propertyNames: { pattern: '^[A-Za-z_][A-Za-z0-9_.-]*$' }
        additionalProperties: { type: string }
      secretRefs:
        title: "Configuration | Variables from Secrets | | order:2"
        description: Each variable is read from a Secret in the same namespace.
        type: array
        items:
          type: object
          additionalProperties: false
          required: [variable, secretName, key]
          properties:
            variable: { title: Variable, type: string, pattern: '^[A-Za-z_][A-Za-z0-9_.-]*$' }
            secretName: { title: Secret, type: string, pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$' }
            key: { title: Key in the Secret, type: string, pattern: '^[A-Za-z0-9._-]+$' }
      configFiles:
        title: "Configuration | Config files | | order:3"
        description: Changing a file restarts the application.
        type: array
        items:
          type: object
          additionalProperties: false
          required: [name, content]
          properties:
            name: { title: File name, type: string, pattern: '^\.?[A-Za-z0-9_-][A-Za-z0-9._-]*$' }
            content: { title: "Configuration | Content | textarea |", type: string }
      configPath:
        title: "Configuration | Folder for config files | | order:4 advanced:true"
        type: string
        default: /etc/app
        pattern: '^(/[A-Za-z0-9._-]+)+$'
      monitoring:
        title: "Monitoring | Monitoring | | order:1"
        description: Lets Prometheus collect /metrics, and uptime checks call the application.
        type: boolean
        default: false
  context:
    properties:
      ingress:
        required: true
        properties:
          domain: { type: string, required: true, description: The domain of public host names. }
          className: { type: string, required: true, description: The IngressClass that serves them. }
          namespace: { type: string, default: ingress, description: Where the ingress controller runs. }
      certificates:
        required: true
        properties:
          issuer: { type: string, required: true, description: A ClusterIssuer of cert-manager. }
      monitoring:
        properties:
          namespace: { type: string, default: monitoring, description: Where Prometheus runs. }
      team:
        properties:
          name: { type: string, default: unassigned, description: Becomes the label `team` of every object. }
modules:
  - name: noname
    source:
      local:
        path: ./chart
    # Every value goes through toJson, so whatever a person types stays one value of its own type.
    values: |
      image: {{ toJson .Parameters.image }}
      args: {{ toJson .Parameters.args }}
      port: {{ toJson .Parameters.port }}
      healthPath: {{ toJson .Parameters.healthPath }}
      replicas: {{ toJson .Parameters.replicas }}
      resources: {{ toJson .Parameters.resources }}
      env: {{ toJson .Parameters.env }}
      secretRefs: {{ toJson .Parameters.secretRefs }}
      runAsUser: {{ toJson .Parameters.runAsUser }}
      autoscaling: {{ toJson .Parameters.autoscaling }}
      configFiles: {{ toJson .Parameters.configFiles }}
      configPath: {{ toJson .Parameters.configPath }}
      allowFrom: {{ toJson .Parameters.allowFrom }}
      labels:
        team: {{ toJson .Context.team.name }}
      {{- if .Parameters.public }}
      ingress:
        enabled: true
        host: {{ toJson $host }}
        className: {{ toJson .Context.ingress.className }}
        controllerNamespace: {{ toJson .Context.ingress.namespace }}
        tls: {{ toJson .Parameters.tls }}
        issuer: {{ toJson .Context.certificates.issuer }}
      {{- end }}
      {{- if .Parameters.monitoring }}
      monitoring:
        enabled: true
        namespace: {{ toJson .Context.monitoring.namespace }}
      {{- end }}
