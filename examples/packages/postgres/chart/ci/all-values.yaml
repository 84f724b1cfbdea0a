database: orders
user: shop
auth:
  secretName: orders-db-credentials
storage:
  size: 100Gi
  className: replicated-ssd
resources:
  cpu: "1"
  memory: 2Gi
maxConnections: 400
labels:
  team: shop
