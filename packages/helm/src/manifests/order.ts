import { compareStrings, sortedKeys } from '@slipway/gotemplate';
import { readDocuments } from './documents.js';
import type { Manifest } from './manifest.js';

/** Other kinds follow these, by name. */
const INSTALL_ORDER = `
  PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget
  ServiceAccount Secret SecretList ConfigMap StorageClass PersistentVolume PersistentVolumeClaim
  CustomResourceDefinition ClusterRole ClusterRoleList ClusterRoleBinding ClusterRoleBindingList
  Role RoleList RoleBinding RoleBindingList Service DaemonSet Pod ReplicationController ReplicaSet Deployment
  HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass Ingress APIService
  MutatingWebhookConfiguration ValidatingWebhookConfiguration`
  .trim()
  .split(/\s+/);
const RANKS = new Map(INSTALL_ORDER.map((kind, rank) => [kind, rank]));

const HOOK_EVENT = /^(?:(?:pre|post)-(?:install|upgrade|rollback|delete)|test)$/;

/** The documents of rendered templates, in the order of installation, with the hooks last. */
export function inInstallOrder(rendered: ReadonlyMap<string, string>): Manifest[] {
  const entries = sortedKeys(rendered).flatMap((path) =>
    readDocuments(path, rendered.get(path) ?? '').flatMap(({ text, object, kind, annotations }) => {
      const hooks = annotations['helm.sh/hook']?.split(',').map(eventName) ?? [];
      // Helm silently drops a hook with an event that it does not know, such as Helm 2's crd-install.
      if (!hooks.every((event) => HOOK_EVENT.test(event))) return [];
      const manifest: Manifest = { path, origin: hooks.length > 0 ? 'hook' : 'template', hooks, text, object };
      return { manifest, kind, rank: (RANKS.get(kind) ?? RANKS.size) + (hooks.length > 0 ? RANKS.size + 1 : 0) };
    }),
  );
  return entries.sort((a, b) => a.rank - b.rank || compareStrings(a.kind, b.kind)).map(({ manifest }) => manifest);
}

function eventName(written: string): string {
  const name = written.trim().toLowerCase();
  return name === 'test-success' ? 'test' : name;
}
