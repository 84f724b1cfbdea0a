apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - config.yaml
  - contexts/cluster.yaml
  - contexts/company.yaml
  - contexts/environment.yaml
  - contexts/region.yaml
  - contexts/team-payments.yaml
  - contexts/team-shop.yaml
  - namespaces.yaml
  - releases/ingress/traefik.yaml
  - releases/payments/checkout-api.yaml
  - releases/shop/orders-db.yaml
  - releases/shop/storefront.yaml
