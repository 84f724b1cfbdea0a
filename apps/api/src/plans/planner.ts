import { Injectable } from '@nestjs/common';
import type { Conflict, Edit, Finding, Plan, PlannedEdit, PlanRequest, Route } from '@slipway/contracts';
import { keyOf, labelOf } from '@slipway/kubocd/gitops';
import { asStoredInGit, type EditPlan, type PlanSide } from '@slipway/kubocd/plan';
import type { Caller } from '../auth/caller.js';
import { hash } from '../clusters/cluster-view.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { desired } from '../clusters/documents.js';
import { GitFeeds } from '../clusters/git-feeds.js';
import { groupBy } from '../group-by.js';
import { Problem } from '../http/problem.js';
import { Settings } from '../settings/settings.js';
import { type ClusterDraft, type ClusterPlan, ClusterPlanner } from './cluster-planner.js';
import { authorise, chooseRoute, conflictOf, type DraftEdit, identify } from './draft-edit.js';

/** A plan as the Change path needs it. It holds the edits' text in clear; `publish` makes what callers see. */
export interface FullPlan {
  clusters: ClusterPlan[];
  findings: ClusterPlan['findings'];
  conflicts: Conflict[];
  digest: string;
}

const gravity = { error: 0, warning: 1, info: 2 };

/** The first two steps of every write: authorise, then plan. */
@Injectable()
export class Planner {
  constructor(
    private readonly settings: Settings,
    private readonly views: ClusterViews,
    private readonly git: GitFeeds,
    private readonly clusterPlanner: ClusterPlanner,
  ) {}

  async plan(caller: Caller, { edits, delivery }: PlanRequest): Promise<FullPlan> {
    const drafts: ClusterDraft[] = [];
    for (const [name, entries] of groupBy(edits.entries(), ([, edit]) => edit.cluster)) {
      drafts.push(await this.draft(caller, name, entries, delivery));
    }
    const clusters = await Promise.all(drafts.map((draft) => this.clusterPlanner.plan(caller, draft)));
    return {
      clusters,
      findings: clusters.flatMap(({ findings }) => findings).sort((a, b) => gravity[a.severity] - gravity[b.severity]),
      conflicts: clusters.flatMap((each) =>
        each.unread ? [] : each.drafts.flatMap((draft) => conflictOf(draft) ?? []),
      ),
      digest: hash([this.settings.environment.salt, clusters.map(({ cluster, inputs }) => [cluster.name, inputs])]),
    };
  }

  private async draft(
    caller: Caller,
    name: string,
    entries: [number, Edit][],
    delivery: Route | undefined,
  ): Promise<ClusterDraft> {
    const cluster = this.settings.cluster(name);
    if (!cluster || !caller.holds('developer', name)) {
      throw new Problem(403, `There is no cluster ${name} on which you have the developer role.`);
    }
    const chosen = chooseRoute(caller, cluster, delivery);
    const tree = cluster.git && chosen.route !== 'apply' ? await this.git.tree(cluster.git) : undefined;

    const drafts: DraftEdit[] = [];
    const seen = new Set<string>();
    for (const [index, submitted] of entries) {
      const edit =
        tree && submitted.manifest ? { ...submitted, manifest: asStoredInGit(submitted.manifest) } : submitted;
      const { ref, written } = identify(edit, tree);
      if (ref && seen.has(keyOf(ref)))
        throw new Problem(400, `edits.${index}: ${labelOf(ref)} is edited twice on ${name}`);
      if (ref) seen.add(keyOf(ref));
      const documents = ref ? await this.views.documents(name, ref) : [];
      const draft = { index, edit, ref, written, documents, current: desired(documents) };
      authorise(caller, cluster, draft);
      drafts.push(draft);
    }
    return { cluster, ...chosen, drafts, tree };
  }
}

export function publish({ clusters, findings, conflicts, digest }: FullPlan): Plan {
  const drafts = clusters.flatMap(({ drafts }) => drafts).sort((a, b) => a.index - b.index);
  return {
    planDigest: digest,
    edits: drafts.map(({ edit, plan }) => publishEdit(edit.cluster, plan)),
    affected: clusters.flatMap(({ cluster, affected }) => affected.map((plan) => publishEdit(cluster.name, plan))),
    findings: publishFindings(findings),
    conflicts,
    deliveries: clusters.map(({ cluster, route, needsReason }) => ({ cluster: cluster.name, route, needsReason })),
  };
}

export function publishFindings(findings: FullPlan['findings']): Finding[] {
  return findings.map(({ forbidden: _forbidden, ...finding }) => finding);
}

function publishEdit(cluster: string, { action, subject, before, after }: EditPlan): PlannedEdit {
  const side = (each: PlanSide | undefined): PlannedEdit['after'] =>
    each && { document: each.document, preview: each.preview };
  return { cluster, action, subject, before: side(before), after: side(after) };
}
