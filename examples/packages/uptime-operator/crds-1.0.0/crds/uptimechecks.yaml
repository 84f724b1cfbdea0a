apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: uptimechecks.uptime.example.com
spec:
  group: uptime.example.com
  scope: Namespaced
  names:
    kind: UptimeCheck
    plural: uptimechecks
    singular: uptimecheck
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - { name: Service, type: string, jsonPath: .spec.service }
        - { name: Up, type: boolean, jsonPath: .status.up }
        - { name: Reason, type: string, jsonPath: .status.reason }
        - { name: Checked, type: date, jsonPath: .status.checkedAt }
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [service]
              properties:
                service: { type: string, pattern: '^[a-z]([a-z0-9-]{0,61}[a-z0-9])?$' }
                port: { type: integer, default: 80, minimum: 1, maximum: 65535 }
                path: { type: string, default: /, pattern: '^/\S*$' }
            status:
              type: object
              properties:
                up: { type: boolean }
                reason: { type: string }
                checkedAt: { type: string, format: date-time }
