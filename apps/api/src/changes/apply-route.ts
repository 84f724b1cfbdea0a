import { Injectable } from '@nestjs/common';
import { readPath, valueAt, type PlainMap } from '@slipway/kubocd/editing';
import { type DocumentRef, keyOf, labelOf, revisionOf } from '@slipway/kubocd/gitops';
import { JSONStringify } from 'json-with-bigint';
import type { ApiFeed } from '../clusters/api-feed.js';
import { Feeds } from '../clusters/feeds.js';
import { fieldManager, heldFields } from '../kubernetes/field-managers.js';
import { type KubeApi, KubeError, type KubeRequest } from '../kubernetes/kube-api.js';
import { changeAnnotation, type KubeObject, manifestOf, objectPath, ownerOf } from '../kubernetes/objects.js';
import type { ClusterPlan } from '../plans/cluster-planner.js';
import { takeoverCode } from '../plans/route-checks.js';
import type { ClusterEntry } from '../settings/schema.js';
import { type ChangeHeader, type DeliveryRoute, DeliveryRoutes, type Receipt } from './delivery-route.js';

interface Step {
  ref: DocumentRef;
  text?: string;
  base?: string;
  /** The user acknowledged that this edit takes fields from their managers. */
  mayTakeOver: boolean;
}

/** Stops a delivery with this receipt. */
class Interruption extends Error {
  constructor(readonly receipt: Receipt) {
    super(receipt.cause);
  }
}

const creationOrder = ['Namespace', 'Context', 'Release'];

/** Writes to the cluster's API server: a dry run of every edit first, then the edits themselves. */
@Injectable()
export class ApplyRoute implements DeliveryRoute {
  constructor(
    private readonly feeds: Feeds,
    routes: DeliveryRoutes,
  ) {
    routes.add('apply', this);
  }

  groupOf(cluster: ClusterEntry): ApiFeed {
    const feed = this.feeds.apiOf(cluster.name);
    if (!feed) throw new Error(`Cluster ${cluster.name} has no API connection`);
    return feed;
  }

  async deliver(change: ChangeHeader, [plan]: ClusterPlan[]): Promise<Receipt> {
    const feed = this.groupOf((plan as ClusterPlan).cluster);
    const steps = stepsOf(plan as ClusterPlan);
    const landed: string[] = [];
    let writing = false;
    try {
      const api = await feed.api();
      const newNamespaces = steps
        .filter(({ ref, base }) => ref.kind === 'Namespace' && !base)
        .map(({ ref }) => ref.name);
      const requests = [];
      for (const step of steps) {
        const own = await requestFor(feed, api, change.id, step);
        const request = {
          ...own,
          headers: { ...own.headers, ...impersonation((plan as ClusterPlan).cluster, change) },
        };
        // The server refuses even a dry run in a namespace that does not exist yet.
        if (!newNamespaces.includes(step.ref.namespace)) await api.call(objectPath(step.ref), dryRun(request));
        requests.push({ ref: step.ref, request });
      }
      for (const { ref, request } of requests) {
        writing = true;
        const reply = await api.call<KubeObject>(objectPath(ref), request);
        writing = false;
        landed.push(keyOf(ref));
        // An object without finalizers is gone at once, and the reply is only a Status.
        const isGone = request.method === 'DELETE' && !reply.metadata.deletionTimestamp;
        await feed.catchUp(ref, isGone ? undefined : reply);
      }
      return { state: 'delivered' };
    } catch (error) {
      if (error instanceof Interruption) return error.receipt;
      if (!(error instanceof KubeError)) throw error;
      const unclear = writing && error.code !== 'ECONNREFUSED' && (error.status === undefined || error.status === 504);
      const failure = error.status === 409 && landed.length === 0 ? 'conflict' : 'failed';
      return { state: unclear ? 'pending' : failure, cause: error.message, landed };
    }
  }

  async find(
    changeId: string,
    cluster: ClusterEntry,
    documents: (DocumentRef & { deleted: boolean })[],
  ): Promise<Receipt | undefined> {
    const api = await this.groupOf(cluster).api();
    const landed: string[] = [];
    for (const document of documents) {
      const live = await api.find<KubeObject>(objectPath(document));
      const isDone = document.deleted
        ? !live || live.metadata.deletionTimestamp
        : live?.metadata.annotations?.[changeAnnotation] === changeId;
      if (isDone) landed.push(keyOf(document));
    }
    if (landed.length === 0) return undefined;
    return landed.length === documents.length
      ? { state: 'delivered' }
      : { state: 'failed', cause: 'The delivery was cut short.', landed };
  }
}

function impersonation({ impersonate }: ClusterEntry, { actor, identity }: ChangeHeader): KubeRequest['headers'] {
  if (!impersonate) return {};
  const user = impersonate.userPrefix + (identity.verifiedEmail ?? actor.id);
  // Kubernetes reserves `system:`, and a provider's group named system:masters would pass every check.
  if (user.startsWith('system:'))
    throw new Interruption({ state: 'failed', cause: `Slipway does not apply as ${user}.` });
  const groups = identity.groups
    .map((group) => impersonate.groupPrefix + group)
    .filter((group) => !group.startsWith('system:'));
  // Node sends each character of a header as one byte, and the API server reads UTF-8.
  const bytes = (text: string): string => Buffer.from(text).toString('latin1');
  return { 'impersonate-user': bytes(user), ...(groups.length > 0 && { 'impersonate-group': groups.map(bytes) }) };
}

/** What is needed is created first and deleted last. */
function stepsOf({ drafts, findings }: ClusterPlan): Step[] {
  const steps = drafts.flatMap(({ ref, edit, index }) => {
    const mayTakeOver = findings.some((finding) => finding.edit === index && finding.code === takeoverCode);
    return ref ? [{ ref, text: edit.manifest, base: edit.base, mayTakeOver }] : [];
  });
  const place = ({ ref, text }: Step): number =>
    text === undefined ? 9 - creationOrder.indexOf(ref.kind) : creationOrder.indexOf(ref.kind);
  return steps.sort((a, b) => place(a) - place(b));
}

/** Judges the edit against the object as it is now, since the index may lag, and pins the write to that version. */
async function requestFor(
  feed: ApiFeed,
  api: KubeApi,
  changeId: string,
  { ref, text, base, mayTakeOver }: Step,
): Promise<KubeRequest> {
  const live = await api.find<KubeObject>(objectPath(ref));
  const before = live && manifestOf(live);
  const held = live && before && text !== undefined ? heldFields(live, before, text) : [];
  if ((before && revisionOf(before)) !== base || (!mayTakeOver && held.some(({ own }) => !own))) {
    await feed.catchUp(ref, live);
    throw new Interruption({
      state: 'conflict',
      cause: `${labelOf(ref)} was changed in the cluster after this edit began.`,
    });
  }
  const owner = live && ownerOf(live);
  if (owner)
    throw new Interruption({
      state: 'failed',
      cause: `${labelOf(ref)} is synced by ${owner}. Deliver this change to Git.`,
    });

  // No object has version 1, so a new one cannot overwrite another that appeared meanwhile.
  const resourceVersion = live?.metadata.resourceVersion ?? '1';
  const json = { 'content-type': 'application/json' };
  if (text === undefined)
    return { method: 'DELETE', headers: json, body: JSON.stringify({ preconditions: { resourceVersion } }) };

  const written = readPath(text) as PlainMap;
  const metadata = {
    name: ref.name,
    namespace: ref.namespace || undefined,
    resourceVersion,
    labels: valueAt(written, ['metadata', 'labels']),
    annotations: {
      ...(valueAt(written, ['metadata', 'annotations']) as PlainMap | undefined),
      [changeAnnotation]: changeId,
    },
  };
  const query = { fieldManager, fieldValidation: 'Strict' };
  // Server-side apply leaves a field in place while another manager holds it, so removing one takes a replace.
  if (held.some(({ removed }) => removed)) {
    const body = JSONStringify({ ...written, metadata: { ...live?.metadata, ...metadata } });
    return { method: 'PUT', query, headers: json, body };
  }
  return {
    method: 'PATCH',
    query: { ...query, force: String(held.length > 0) },
    headers: { 'content-type': 'application/apply-patch+yaml' },
    body: JSONStringify({ ...written, status: undefined, metadata }),
  };
}

function dryRun(request: KubeRequest): KubeRequest {
  // A delete with a body takes its options from there, and ignores the query.
  if (request.method === 'DELETE')
    return { ...request, body: JSON.stringify({ ...JSON.parse(request.body ?? '{}'), dryRun: ['All'] }) };
  return { ...request, query: { ...request.query, dryRun: 'All' } };
}
