import type { Conflict, Edit, Route } from '@slipway/contracts';
import { type DocumentKind, type DocumentRef, EditRefused, type GitopsTree, labelOf } from '@slipway/kubocd/gitops';
import { type Subject, subjectOf } from '@slipway/kubocd/plan';
import type { Caller } from '../auth/caller.js';
import { desired } from '../clusters/documents.js';
import { releaseRow } from '../clusters/release-row.js';
import { type Document, storable } from '../database/database.js';
import { Problem } from '../http/problem.js';
import type { ClusterEntry } from '../settings/schema.js';

/** One edit of a request, matched with what the index has of its document. */
export interface DraftEdit {
  /** Its place in the request. */
  index: number;
  edit: Edit;
  /** Absent where the text is no document of a kind that Slipway writes; the plan then says why. */
  ref?: DocumentRef;
  /** What the new text says of itself. */
  written?: Subject;
  documents: Document[];
  current?: Document;
}

const editableKinds: string[] = ['Release', 'Context', 'Namespace'] satisfies DocumentKind[];

/** The route that this cluster's edits take, if the caller may use it. */
export function chooseRoute(
  caller: Caller,
  cluster: ClusterEntry,
  wanted: Route | undefined,
): { route: Route; needsReason: boolean } {
  const route = wanted ?? cluster.delivery[0];
  if (route && cluster.delivery.includes(route)) return { route, needsReason: false };
  if (route && cluster.breakGlass.includes(route) && caller.holds('platform', cluster.name))
    return { route, needsReason: true };
  if (cluster.delivery.length === 0) throw new Problem(403, `Cluster ${cluster.name} is read-only in Slipway.`);
  throw new Problem(403, `Cluster ${cluster.name} takes changes by ${cluster.delivery.join(' or ')}, not by ${route}.`);
}

/** Which document an edit is about. `tree` is the cluster's in Git, where a Kustomization may supply the namespace. */
export function identify(edit: Edit, tree: GitopsTree | undefined): Pick<DraftEdit, 'ref' | 'written'> {
  const written = edit.manifest === undefined ? undefined : subjectOf(edit.manifest);
  const subject = edit.delete ?? written;
  if (!subject) return {};
  if (!editableKinds.includes(subject.kind)) {
    if (edit.delete) throw new Problem(403, 'Slipway deletes only Releases, Contexts and Namespaces.');
    return { written };
  }
  const kind = subject.kind as DocumentKind;
  let namespace = kind === 'Namespace' ? '' : subject.namespace;
  try {
    if (tree && edit.manifest !== undefined) ({ namespace } = tree.identify(edit.manifest, edit.base));
  } catch (error) {
    // The same refusal comes again as a finding.
    if (!(error instanceof EditRefused)) throw error;
  }
  const placed = written && written.namespace !== namespace ? subjectOf(edit.manifest ?? '', namespace) : written;
  return { ref: { kind, namespace: storable(namespace), name: storable(subject.name) }, written: placed };
}

/** Refuses an edit of what the caller may not change, before anything of it is rendered or shown. */
export function authorise(
  caller: Caller,
  { name: cluster, releaseNamespace }: ClusterEntry,
  { edit, ref, written, documents, current }: DraftEdit,
): void {
  if (!ref || caller.holds('platform', cluster)) return;
  if (ref.kind !== 'Release') throw new Problem(403, `Changing a ${ref.kind} needs the platform role on ${cluster}.`);

  const granted = (namespace: string): boolean => caller.can('developer', cluster, namespace);
  const target = written?.targetNamespace;
  if (target !== undefined && !granted(target))
    throw new Problem(403, `You have no developer grant on the namespace ${target} of ${cluster}.`);
  // A Release that is missing is judged by its own namespace, so that it gets the answer that a hidden one would.
  const targets = documents.flatMap((document) => releaseRow([document])?.targetNamespace ?? []);
  const isNew = edit.base === undefined && !edit.delete;
  if (!current && !(isNew && ref.namespace === releaseNamespace)) targets.push(ref.namespace);
  if (targets.every(granted)) return;
  const homes = releaseNamespace ? `one of your namespaces or in ${releaseNamespace}` : 'one of your namespaces';
  const advice = isNew ? ` A new Release goes in ${homes}, under a name that is free there.` : '';
  throw new Problem(403, `You have no developer grant for ${labelOf(ref)} on ${cluster}.${advice}`);
}

export function conflictOf({ index, edit, ref, documents }: DraftEdit): Conflict | undefined {
  const current = desired(documents);
  if (!ref || (current?.revision === edit.base && (current || !edit.delete))) return undefined;
  let message = 'was changed after this edit began. Compare the two versions, and carry your changes over.';
  if (!current) message = 'does not exist any more, or never did. An edit cannot change a kind, name or namespace.';
  else if (edit.base === undefined)
    message = 'exists already. Choose another name, or give its revision as `base` to change it.';
  return {
    edit: index,
    cluster: edit.cluster,
    message: `${labelOf(ref)} ${message}`,
    current: current ? { revision: current.revision, manifest: current.manifest } : null,
  };
}
