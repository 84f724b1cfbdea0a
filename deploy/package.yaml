# Slipway's own KuboCD Package: slipway pack deploy/package.yaml --push REGISTRY/PREFIX
apiVersion: v1alpha1
name: slipway
tag: 0.1.0-p01
description: A self-service portal for KuboCD
protected: true
usage:
  text: Open {{ .Parameters.config.url }}
schema:
  parameters:
    $schema: http://json-schema.org/draft-07/schema#
    type: object
    additionalProperties: false
    required: [image, secretName, config]
    properties:
      image: { type: string, description: The image that you built from deploy/Dockerfile. }
      secretName:
        { type: string, description: A Secret with DATABASE_URL and each credential that the configuration names. }
      config:
        type: object
        description: The content of slipway.yaml.
        required: [url]
      replicas: { type: integer, minimum: 1, default: 2 }
      thisCluster:
        type: string
        description: What Slipway may do in the cluster that it runs in.
        enum: [nothing, read, apply]
        default: nothing
      ingressClass: { type: string, description: The class of an Ingress for the configured URL. }
      tlsSecretName: { type: string }
modules:
  - name: noname
    source:
      local:
        path: ./chart
    values: |
      image: {{ toJson .Parameters.image }}
      secretName: {{ toJson .Parameters.secretName }}
      config: {{ toJson .Parameters.config }}
      replicas: {{ toJson .Parameters.replicas }}
      rbac:
        read: {{ ne .Parameters.thisCluster "nothing" }}
        diagnose: {{ ne .Parameters.thisCluster "nothing" }}
        reconcile: {{ eq .Parameters.thisCluster "apply" }}
        apply: {{ eq .Parameters.thisCluster "apply" }}
      ingress:
        enabled: {{ not (empty .Parameters.ingressClass) }}
        className: {{ toJson .Parameters.ingressClass }}
        tlsSecretName: {{ toJson .Parameters.tlsSecretName }}
