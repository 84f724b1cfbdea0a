import { Badge } from '@mantine/core';
import type { AuditEntry, AuditOrigin, AuditOutcome } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { routeNames } from '../clusters/badges';

const colors: Record<AuditOutcome, string> = { succeeded: 'green', proposed: 'blue', refused: 'orange', failed: 'red' };

/** In the order of the filter. */
export const actionNames: Record<string, string> = {
  create: 'Create',
  edit: 'Edit',
  upgrade: 'Change version',
  delete: 'Delete',
  park: 'Stop syncing',
  unpark: 'Start syncing',
  commit: 'Commit other files',
  reconcile: 'Reconcile',
  merge: 'Merge pull request',
  close: 'Close pull request',
  reopen: 'Reopen pull request',
  curate: 'Curate',
  'add-source': 'Add to the catalog',
  'remove-source': 'Remove from the catalog',
  'sign-in': 'Sign in',
  'create-token': 'Create an API token',
  'revoke-token': 'Revoke an API token',
  'change-grants': 'Change users and grants',
};

export const originNames: Record<AuditOrigin, string> = {
  slipway: 'In Slipway',
  git: 'Directly in Git',
  cluster: 'Directly in the cluster',
};

export function OutcomeBadge({ outcome }: { outcome: AuditOutcome }): ReactNode {
  return <Badge color={colors[outcome]}>{outcome}</Badge>;
}

/** Such as "Edit Release shop/storefront". */
export function headlineOf({ action, kind, namespace, name, repository, tag }: AuditEntry): string {
  const verb = actionNames[action] ?? action;
  const object = [namespace, name].filter(Boolean).join('/') || repository;
  if (!object) return verb;
  if (action === 'upgrade') return `Change ${kind} ${object} to ${tag ?? 'another version'}`;
  if (verb.endsWith('pull request')) return `${verb} for ${kind} ${object}`;
  return kind === 'Source' ? `${verb}: ${object}` : [verb, kind, object].filter(Boolean).join(' ');
}

export function routeOf({ route, origin }: AuditEntry): string | null {
  return origin === 'slipway' ? route && routeNames[route] : originNames[origin];
}
