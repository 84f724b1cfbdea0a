apiVersion: v1alpha1
name: postgres
tag: 17.2.0-p01
description: A PostgreSQL database for your namespace, on a persistent volume, with an optional web console.
usage:
  text: |
    postgresql://{{ .Parameters.user }}@{{ .Release.metadata.name }}.{{ .Release.spec.targetNamespace }}:5432/{{ .Parameters.database }}
    {{- if .Parameters.ui }}
    Console: kubectl -n {{ .Release.spec.targetNamespace }} port-forward service/{{ .Release.metadata.name }}-ui 8080:80
    {{- end }}
roles: |
  - {{ printf "database.%s.%s" .Release.spec.targetNamespace .Release.metadata.name | toJson }}
schema:
  parameters:
    $schema: http://json-schema.org/draft-07/schema#
    type: object
    additionalProperties: false
    required: [auth]
    properties:
      database:
        title: "Database | Database name | | order:1 columns:2"
        type: string
        default: app
        pattern: '^[a-z_][a-z0-9_]{0,62}$'
      user:
        title: "Database | User | | order:2 columns:2"
        type: string
        default: app
        pattern: '^[a-z_][a-z0-9_]{0,62}$'
      auth:
        title: "Database | Credentials | | order:3"
        description: A reference to a Secret keeps the password out of Git.
        type: object
        oneOf:
          - title: From a Secret
            additionalProperties: false
            required: [secretName]
            properties:
              secretName:
                title: Secret
                description: A Secret in the same namespace, with the key `password`.
                type: string
                pattern: '^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$'
          - title: Typed here
            additionalProperties: false
            required: [password]
            properties:
              password: { title: Password, type: string, format: password, minLength: 12 }
      storage:
        title: "Capacity | Volume size | | order:1 columns:2"
        description: In Gi. It cannot be changed here later.
        type: string
        default: 5Gi
        pattern: '^[1-9][0-9]*Gi$'
      size:
        title: "Capacity | Server size | | order:2 columns:2"
        description: Small has 512Mi of memory, medium 2Gi and large 8Gi.
        type: string
        default: small
        enum: [small, medium, large]
      maxConnections:
        title: "Capacity | Most connections | | order:3 advanced:true"
        type: integer
        default: 100
        minimum: 10
        maximum: 1000
      ui:
        title: "Console | Web console | | order:1"
        description: Runs Adminer beside the database, without a public address.
        type: boolean
        default: false
  context:
    properties:
      storage:
        required: true
        properties:
          className: { type: string, required: true, description: The StorageClass of the database's volume. }
      team:
        properties:
          name: { type: string, default: unassigned, description: Becomes the label `team` of every object. }
modules:
  - name: noname
    timeout: 5m
    source:
      local:
        path: ./chart
    values: |
      {{- $cpu := dict "small" "250m" "medium" "1" "large" "4" }}
      {{- $memory := dict "small" "512Mi" "medium" "2Gi" "large" "8Gi" }}
      database: {{ toJson .Parameters.database }}
      user: {{ toJson .Parameters.user }}
      auth: {{ toJson .Parameters.auth }}
      maxConnections: {{ toJson .Parameters.maxConnections }}
      storage:
        size: {{ toJson .Parameters.storage }}
        className: {{ toJson .Context.storage.className }}
      resources:
        cpu: {{ get $cpu .Parameters.size | toJson }}
        memory: {{ get $memory .Parameters.size | toJson }}
      labels:
        team: {{ toJson .Context.team.name }}
  # The console is an ordinary web application, so it shares that Package's chart.
  - name: ui
    enabled: "{{ .Parameters.ui }}"
    dependsOn: [noname]
    source:
      local:
        path: ../webapp/chart
    values: |
      image: adminer:5.3.0-standalone
      replicas: 1
      env:
        ADMINER_DEFAULT_SERVER: {{ toJson .Release.metadata.name }}
      labels:
        team: {{ toJson .Context.team.name }}
