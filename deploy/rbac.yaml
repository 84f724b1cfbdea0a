# The least that Slipway needs in a connected cluster. Bind these roles to the user of its kubeconfig.
# Neither has any right on Secrets.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: slipway-read
rules:
  - apiGroups: [kubocd.kubotal.io]
    resources: [releases, contexts, configs]
    verbs: [get, list, watch]
  - apiGroups: ['']
    resources: [namespaces]
    verbs: [get, list, watch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get, list]
---
# Only for a cluster whose delivery includes `apply`.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: slipway-apply
rules:
  - apiGroups: [kubocd.kubotal.io]
    resources: [releases, contexts]
    verbs: [create, patch, update, delete]
  - apiGroups: ['']
    resources: [namespaces]
    verbs: [create, patch, update]
