import type { Route } from '@slipway/contracts';
import { error, info, warning, type Observation } from '@slipway/kubocd/plan';
import type { ResolvedPackage } from '../catalog/packages.js';
import type { Connection } from '../database/database.js';
import type { ClusterEntry } from '../settings/schema.js';

export const unreadCode = 'cluster-unread';

/** Whether the index that this plan reads is current. */
export function checkConnections(
  cluster: ClusterEntry,
  route: Route,
  connections: Pick<Connection, 'source' | 'failure' | 'syncedAt'>[],
): Observation[] {
  return connections
    .filter(({ source }) => source === 'api' || route !== 'apply')
    .flatMap(({ source, failure, syncedAt }) => {
      const what = `the ${source === 'git' ? 'Git repository' : 'API server'} of ${cluster.name}`;
      if (!syncedAt)
        return [
          error(unreadCode, `Slipway has not been able to read ${what}. ${failure ?? 'It is still connecting.'}`),
        ];
      return failure
        ? [info('cluster-stale', `This plan uses what ${what} held at ${syncedAt.toISOString()}. ${failure}`)]
        : [];
    });
}

/** Whether the registry still has, under this tag, what the catalog first saw there. */
export function checkTag(before: ResolvedPackage | undefined, after: ResolvedPackage | undefined): Observation[] {
  if (!after) return [];
  const field = ['spec', 'package', 'tag'];
  const name = `${after.repository}:${after.tag}`;
  if (after.vanishedAt) {
    const report = before?.digest === after.digest ? warning : error;
    return [
      report(
        'tag-vanished',
        `${name} is no longer in its registry, so Flux cannot fetch it. Choose another version.`,
        field,
      ),
    ];
  }
  const moved = `${name} was pushed again with other content on ${after.movedAt?.toISOString()}. The preview shows the new content.`;
  return after.movedAt ? [info('tag-moved', moved, field)] : [];
}
