import type { Transaction } from '../database/database.js';

/** The scope of news that is for everyone with a grant on the cluster. */
export const wholeCluster = '';

/**
 * Every writer of a cluster's index takes this lock first. Git and the API then never merge the same Release at once,
 * and the cluster's Activity ids rise in the order of their commits, so that a reader misses none.
 */
export async function lockCluster(transaction: Transaction, cluster: string): Promise<void> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`index/${cluster}`}, 0))`;
}

/** Tells the open pages of every replica that something changed in these namespaces. */
export async function noteActivity(transaction: Transaction, cluster: string, scopes: string[]): Promise<void> {
  const unique = [...new Set(scopes)];
  if (unique.length === 0) return;
  await transaction.activity.deleteMany({ where: { cluster, scope: { in: unique } } });
  await transaction.activity.createMany({ data: unique.map((scope) => ({ cluster, scope })) });
}
