# The least that Slipway needs in a connected cluster. Bind these roles to the user of its kubeconfig.
# None has any right on Secrets.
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
  - apiGroups: [source.toolkit.fluxcd.io]
    resources: [ocirepositories, helmrepositories, gitrepositories]
    verbs: [list, watch]
  - apiGroups: [helm.toolkit.fluxcd.io]
    resources: [helmreleases]
    verbs: [list, watch]
  - apiGroups: [kustomize.toolkit.fluxcd.io]
    resources: [kustomizations]
    verbs: [list, watch]
  - apiGroups: ['']
    resources: [events]
    verbs: [list, watch]
---
# Only to say which Pod or claim holds up a HelmRelease. They are read when someone asks, and not kept.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: slipway-diagnose
rules:
  - apiGroups: ['']
    resources: [pods, persistentvolumeclaims]
    verbs: [list]
  - apiGroups: [apps]
    resources: [deployments, statefulsets, daemonsets]
    verbs: [list]
---
# Only for "Reconcile now". Slipway sets annotations, but Kubernetes cannot limit `patch` to those.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: slipway-reconcile
rules:
  - apiGroups: [source.toolkit.fluxcd.io]
    resources: [ocirepositories, helmrepositories, gitrepositories]
    verbs: [patch]
  - apiGroups: [helm.toolkit.fluxcd.io]
    resources: [helmreleases]
    verbs: [patch]
  - apiGroups: [kustomize.toolkit.fluxcd.io]
    resources: [kustomizations]
    verbs: [patch]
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
