import type { Cause, Rollout } from '@slipway/contracts';
import { syncObstacle } from './flux-causes.js';
import type { Standing } from './standings.js';
import { failing, ok, unknown, waiting } from './wording.js';

const stepStates = { ok: 'done', waiting: 'waiting', failing: 'stuck', unknown: 'unknown' } as const;
const askFlux = 'Flux looks at Git at its own interval. "Reconcile now" asks it to look at once.';

/** The steps before `at` are done, and `cause` says how that one is going. */
export function reached(labels: string[], at: number, cause: Cause): Rollout {
  const later = cause.level === 'unknown' ? 'unknown' : 'ahead';
  return {
    steps: labels.map((label, index) => ({
      label,
      state: index < at ? 'done' : index > at ? later : stepStates[cause.level],
    })),
    cause,
  };
}

/** How far the Release that should run has come. `cause` is that of the Release in the cluster. */
export function rolloutOf({ row, live, cluster, sync }: Standing, cause: Cause): Rollout {
  const goal = row.suspended ? 'SUSPENDED' : 'READY';
  if (!row.inGit || (row.parked && live)) return reached(['Applied', goal], 1, cause);
  const labels = ['Committed', 'Synced', goal];
  if (row.parked) {
    return reached(
      labels,
      1,
      failing(
        'The Release is parked: no Kustomization syncs its file.',
        'Move the file into a synced folder, or list it in its kustomization.yaml.',
      ),
    );
  }
  if (!cluster.kubeconfig) return reached(labels, 1, cause);
  if (row.drift === 'in-sync') return reached(labels, 2, cause);
  const behind = live
    ? 'The cluster has another version of this Release than Git has.'
    : 'The Release is in Git, and has not reached the cluster yet.';
  return reached(
    labels,
    1,
    syncObstacle(sync) ??
      waiting(
        behind,
        sync.length > 0
          ? askFlux
          : 'Wait for what syncs this cluster; Slipway sees no Flux Kustomization for the file.',
      ),
  );
}

/** The same for a deletion. Without a standing, no source has the Release any more. */
export function removalOf(standing: Standing | undefined, first: string, isConnected: boolean): Rollout {
  const labels = [first, 'Removed'];
  if (!isConnected)
    return reached(labels, 1, unknown('Slipway has no connection to this cluster, so it cannot see the Release go.'));
  if (!standing) return reached(labels, 1, ok('The cluster no longer has the Release.'));
  if (standing.live?.object.metadata.deletionTimestamp)
    return reached(labels, 1, waiting('The cluster is deleting the Release.'));
  const next = 'Flux removes it at its next sync, if its Kustomization has prune: true.';
  return reached(labels, 1, syncObstacle(standing.sync) ?? waiting('The cluster still has the Release.', next));
}
