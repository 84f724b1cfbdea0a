import { Injectable } from '@nestjs/common';
import type { Finding, Route } from '@slipway/contracts';
import { readYamlDocuments } from '@slipway/gotemplate/yaml';
import type { GitopsTree } from '@slipway/kubocd/gitops';
import {
  type Actor,
  checkNeighbours,
  type ClusterFacts,
  contextEffect,
  type EditPlan,
  type Finding as PlanFinding,
  type Observation,
  subjectOf,
  toFindings,
} from '@slipway/kubocd/plan';
import pLimit from 'p-limit';
import type { Caller } from '../auth/caller.js';
import type { ResolvedPackage } from '../catalog/packages.js';
import type { ClusterView } from '../clusters/cluster-view.js';
import { Contexts } from '../clusters/contexts.js';
import { Database } from '../database/database.js';
import { checkPullRequests } from '../pull-requests/checks.js';
import type { ClusterEntry } from '../settings/schema.js';
import { Settings } from '../settings/settings.js';
import { ContextImpact } from './context-impact.js';
import type { DraftEdit } from './draft-edit.js';
import type { FoundPackage, PackageFinder } from './package-parcels.js';
import { Renderer } from './renderer.js';
import { checkApply, checkGit, fluxFillsVariables } from './route-checks.js';
import { checkConnections, checkTag, unreadCode } from './source-checks.js';
import { type Around, Surroundings } from './surroundings.js';

export interface ClusterDraft {
  cluster: ClusterEntry;
  route: Route;
  needsReason: boolean;
  drafts: DraftEdit[];
  /** For a route through Git. */
  tree?: GitopsTree;
}

interface PlannedDraft extends DraftEdit {
  plan: EditPlan;
  /** The Package that it deploys, or for a deletion the one that it removes. */
  package?: ResolvedPackage;
}

/** The part of a plan that concerns one cluster. */
export interface ClusterPlan extends Omit<ClusterDraft, 'tree'> {
  drafts: PlannedDraft[];
  affected: EditPlan[];
  findings: (Finding & { forbidden?: true })[];
  /** What the preview depended on, beside the edits themselves. */
  inputs: unknown[];
  /** Why nothing can be said of this cluster: Slipway has never been able to read it. */
  unread?: string;
}

/** The render threads take tasks in turn, so a Change of hundreds of edits must not queue them all ahead of others. */
const editsAtOnce = 4;

@Injectable()
export class ClusterPlanner {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly surroundings: Surroundings,
    private readonly contexts: Contexts,
    private readonly impact: ContextImpact,
    private readonly renderer: Renderer,
  ) {}

  async plan(caller: Caller, { tree, ...draft }: ClusterDraft): Promise<ClusterPlan> {
    const { cluster, route, drafts } = draft;
    const { view, find, connections, footprints, providersOf } = await this.surroundings.of(cluster);
    const actor = await this.actorOf(caller, view);

    const contextDrafts = drafts.filter(({ ref }) => ref?.kind === 'Context');
    const edits = contextDrafts.map((each) => ({ ...sidesOf(each), namespace: each.ref?.namespace }));
    // Each edit is judged on the Contexts as the Change's other edits leave them.
    const factsBeside = (own?: DraftEdit): ClusterFacts => {
      const others = edits.filter((_edit, at) => contextDrafts[at] !== own);
      return { ...view.facts, settings: contextEffect(view.facts.settings, others).settings };
    };
    const facts = factsBeside();
    const edited = new Set(
      drafts.flatMap(({ ref }) => (ref?.kind === 'Release' ? `${ref.namespace}/${ref.name}` : [])),
    );

    const [planned, affected] = await Promise.all([
      pLimit(editsAtOnce).map(drafts, async (each) => {
        const sides = sidesOf(each);
        const [before, after] = await Promise.all([packageOf(sides.before, find), packageOf(sides.after, find)]);
        const plan = await this.renderer.run('plan', {
          ...sides,
          namespace: each.ref?.namespace || undefined,
          packages: { before: before?.parcel, after: after?.parcel },
          cluster: each.ref?.kind === 'Context' ? factsBeside(each) : facts,
          settingsBefore: edits.length > 0 ? view.facts.settings : undefined,
          actor,
          writesToGit: route !== 'apply',
          fluxFillsVariables: tree && fluxFillsVariables(tree, each),
          alteredFields: each.ref && tree?.find(each.ref)?.alteredFields,
          salt: this.settings.secretRules(cluster).salt,
        });
        return { ...each, plan, package: (after ?? before)?.resolved, before, after };
      }),
      edits.length > 0 ? this.impact.of(view, find, { edits, settingsAfter: facts.settings, edited }) : [],
    ]);

    const plans = [...planned.map(({ plan }) => plan), ...affected];
    const providers = await providersFor(plans, providersOf);
    const neighbours = checkNeighbours(plans, {
      cluster: facts,
      footprints,
      actor,
      providersOf: (role) => providers.get(role) ?? [],
    });
    const ofRoute = tree ? checkGit(tree, drafts) : drafts.map((each) => checkApply(cluster, each));
    const ofPullRequests = await checkPullRequests(this.database, caller, draft);
    const ofConnections = checkConnections(cluster, route, connections);
    const unread = ofConnections.find(({ code }) => code === unreadCode)?.message;

    const place = (edit: number, release?: EditPlan['subject']) => (finding: PlanFinding) => ({
      ...finding,
      cluster: cluster.name,
      edit,
      release,
    });
    const findings = [
      ...planned.flatMap(({ index, plan, before, after }, at) => {
        // A bad name makes a bad file name too, and one finding is enough.
        const isMisnamed = plan.findings.some(({ code }) => code === 'name-invalid');
        const own: Observation[] = [
          ...(isMisnamed ? [] : (ofRoute[at] ?? [])),
          ...(ofPullRequests[at] ?? []),
          ...checkTag(before?.resolved, after?.resolved),
          ...(at === 0 ? ofConnections : []),
        ];
        return [...plan.findings, ...(neighbours[at] ?? []), ...toFindings(cluster.name, plan.subject, own)].map(
          place(index),
        );
      }),
      ...affected.flatMap((plan, at) =>
        [...plan.findings, ...(neighbours[planned.length + at] ?? [])].map(
          place(contextDrafts[0]?.index ?? 0, plan.subject),
        ),
      ),
    ];
    return {
      ...draft,
      drafts: planned,
      affected,
      // Findings drawn from an empty index would only mislead.
      findings: unread ? findings.filter(({ code, forbidden }) => forbidden || code === unreadCode) : findings,
      inputs: [
        ...planned.map((each) => inputsOf(each, view)),
        affected.map(({ before, after }) => [before?.document, after?.preview]),
      ],
      unread,
    };
  }

  private async actorOf(caller: Caller, view: ClusterView): Promise<Actor> {
    const { name } = view.cluster;
    const contexts = [...(await this.contexts.readable(caller, view))];
    const namespaces = caller.namespaces('developer', name);
    // A Context that is missing from their own namespace is a mistake to name, not a right that they lack.
    return {
      role: caller.role(name) ?? 'viewer',
      namespaces,
      contexts: [...contexts, ...namespaces.map((each) => `${each}/*`)],
    };
  }
}

async function providersFor(plans: EditPlan[], providersOf: Around['providersOf']): Promise<Map<string, string[]>> {
  const roles = new Set(plans.flatMap(({ after }) => after?.footprint?.dependencies ?? []));
  return new Map(await Promise.all([...roles].map(async (role) => [role, await providersOf(role)] as const)));
}

/** A new object has no earlier text, even where its name is taken. */
function sidesOf({ edit, current }: DraftEdit): { before?: string; after?: string } {
  return { before: edit.base === undefined && !edit.delete ? undefined : current?.manifest, after: edit.manifest };
}

async function packageOf(text: string | undefined, find: PackageFinder): Promise<FoundPackage | undefined> {
  const ref = text === undefined ? undefined : subjectOf(text)?.package;
  return ref && find(ref);
}

function inputsOf(
  { edit, ref, before, after }: DraftEdit & { before?: FoundPackage; after?: FoundPackage },
  view: ClusterView,
): unknown {
  if (ref?.kind !== 'Release' || edit.manifest === undefined) return ref?.kind === 'Context' ? view.digest : null;
  const release = readYamlDocuments(edit.manifest)[0]?.value as { metadata?: object };
  const placed = { ...release, metadata: { ...release.metadata, namespace: ref.namespace } };
  return [before?.resolved?.digest, after?.resolved?.digest, view.digestFor(placed)];
}
