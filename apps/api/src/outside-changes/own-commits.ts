import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { type DocumentChange, type DocumentRef, keyOf } from '@slipway/kubocd/gitops';
import { z } from 'zod';
import type { AuditEvent } from '../audit/audit-trail.js';
import { refOf } from '../changes/change-records.js';
import { identified } from '../clusters/where.js';
import { Database } from '../database/database.js';
import type { DocumentCommit } from '../git/commit.js';
import { fulfils } from './same-document.js';
import type { Turn } from './turn.js';

/** The Change of Slipway's that made this change of a commit, if any. */
export type ChangeFinder = (commit: DocumentCommit, change: DocumentChange) => string | undefined;

const forgeWait = 15_000;

/** Tells Slipway's own Changes and merged pull requests from other commits. */
@Injectable()
export class OwnCommits {
  constructor(private readonly database: Database) {}

  /** Anyone can write a trailer, so a Change counts only for the text that it delivered, and only once. */
  async finder(turn: Turn, changes: { commit: DocumentCommit; change: DocumentChange }[]): Promise<ChangeFinder> {
    const cluster = turn.cluster.name;
    const untagged = changes.flatMap(({ commit, change }) => (commit.changeIds.length > 0 ? [] : change));
    const tagged = changes.flatMap(({ commit }) => commit.changeIds).filter((id) => z.uuid().safeParse(id).success);
    const changeId = { in: [...new Set([...tagged, ...(await this.proposedFor(turn, untagged))])] };
    const [deliveries, states] = await Promise.all([
      this.database.delivery.findMany({
        where: { cluster, changeId, route: { not: 'apply' }, state: { in: ['pending', 'proposed', 'delivered'] } },
      }),
      this.database.documentState.findMany({
        where: { cluster, source: 'git', changeId, ...identified(changes.map(({ change }) => change)) },
        omit: { manifest: true },
      }),
    ]);
    const spent = new Set(states.map((state) => `${state.changeId}/${keyOf(state as DocumentRef)}`));
    const edits = new Map(
      deliveries.flatMap((delivery) =>
        (JSON.parse(delivery.entries) as AuditEvent[]).map((entry) => [
          `${delivery.changeId}/${keyOf(refOf(entry))}`,
          entry,
        ]),
      ),
    );

    return ({ commit, changeIds }, change) => {
      const merged = deliveries.filter((delivery) => delivery.commit === commit).map((delivery) => delivery.changeId);
      const found = [...changeIds, ...merged].find((id) => {
        const key = `${id}/${keyOf(change)}`;
        return edits.has(key) && !spent.has(key) && fulfils(change.after?.text, edits.get(key)?.after);
      });
      if (found) spent.add(`${found}/${keyOf(change)}`);
      return found;
    };
  }

  /** A squash may drop the trailers. The forge then knows the commit, so open pull requests are checked first. */
  private async proposedFor({ cluster, signal }: Turn, changes: DocumentChange[]): Promise<string[]> {
    if (changes.length === 0) return [];
    const where = { cluster: cluster.name, standing: 'current', ...identified(changes) };
    const proposals = await this.database.proposal.findMany({ where, select: { branch: true, changeId: true } });
    if (proposals.length === 0) return [];
    const now = new Date();
    const open = { branch: { in: proposals.map(({ branch }) => branch) }, state: 'open' };
    await this.database.pullRequest.updateMany({ where: open, data: { checkAfter: now } });
    const unchecked = { where: { ...open, checkAfter: { lte: now } } };
    while (Date.now() - now.getTime() < forgeWait && (await this.database.pullRequest.count(unchecked)) > 0) {
      await sleep(250, undefined, { signal });
    }
    return proposals.map(({ changeId }) => changeId);
  }
}
