apiVersion: kubocd.kubotal.io/v1alpha1
kind: Config
metadata:
  name: platform
  namespace: kubocd
spec:
  # Every Release gets the cluster's Context, then its team's.
  defaultContexts:
    - name: cluster
      namespace: contexts
  defaultNamespaceContexts:
    - team
  # cert-manager comes with the cluster, so no Release provides its role.
  clusterRoles:
    - cert-manager
  defaultHelmTimeout: 3m
