apiVersion: v1alpha1
name: ingress-controller
tag: 3.1.0-p01
description: Routes traffic from outside the cluster to public applications, with Traefik.
protected: true
usage:
  text: |
    Point *.{{ .Context.ingress.domain }} at the address of the Service {{ .Release.spec.targetNamespace }}/{{ .Release.metadata.name }}.
roles: [ingress]
schema:
  parameters:
    properties:
      replicas: { title: "Traffic | Replicas | stepper | order:1 columns:2", type: integer, default: 2, minimum: 1, maximum: 20 }
      serviceType:
        title: "Traffic | Exposed as | | order:2 columns:2"
        description: Choose NodePort on a cluster without load balancers.
        type: string
        default: LoadBalancer
        enum: [LoadBalancer, NodePort]
      redirectToHttps:
        title: "Traffic | Redirect HTTP to HTTPS | | order:3"
        description: Applies to every host, also those without a certificate.
        type: boolean
        default: false
      accessLog: { title: "Logs | Log every request | | order:1", type: boolean, default: false }
      logLevel: { title: "Logs | Log level | | order:2 advanced:true", type: string, default: INFO, enum: [DEBUG, INFO, WARN, ERROR] }
  context:
    properties:
      ingress:
        required: true
        properties:
          domain: { type: string, required: true, description: The domain of public host names. }
          className: { type: string, required: true, description: The name of the IngressClass to create. }
modules:
  - name: noname
    source:
      local:
        path: ./chart
    values: |
      className: {{ toJson .Context.ingress.className }}
      replicas: {{ toJson .Parameters.replicas }}
      serviceType: {{ toJson .Parameters.serviceType }}
      redirectToHttps: {{ toJson .Parameters.redirectToHttps }}
      accessLog: {{ toJson .Parameters.accessLog }}
      logLevel: {{ toJson .Parameters.logLevel }}
