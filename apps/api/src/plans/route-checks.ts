import { type DocumentEdit, EditConflict, EditRefused, type GitopsTree, labelOf } from '@slipway/kubocd/gitops';
import { error, info, warning, type Observation } from '@slipway/kubocd/plan';
import { objectOf } from '../clusters/documents.js';
import { groupBy } from '../group-by.js';
import { heldFields } from '../kubernetes/field-managers.js';
import { ownerOf } from '../kubernetes/objects.js';
import type { ClusterEntry } from '../settings/schema.js';
import type { DraftEdit } from './draft-edit.js';

export const takeoverCode = 'field-manager';

/** The edit as Git takes it. A document that so far is only in the cluster is new there. */
export function gitEditOf({ ref, edit, documents }: DraftEdit): DocumentEdit[] {
  const inGit = documents.some(({ source }) => source === 'git');
  return ref ? [{ ...ref, text: edit.manifest ?? null, base: inGit ? edit.base : undefined }] : [];
}

/** Whether Flux replaces `${NAME}` in the file that this edit goes to, which it does after every check. */
export function fluxFillsVariables(tree: GitopsTree, draft: DraftEdit): boolean {
  try {
    const [document] = draft.edit.manifest?.includes('$') ? tree.edit(gitEditOf(draft)).documents : [];
    return document !== undefined && tree.syncMap.syncsOf(document.file).some(({ substitutes }) => substitutes);
  } catch (refusal) {
    if (refusal instanceof EditRefused || refusal instanceof EditConflict) return false;
    throw refusal;
  }
}

/** What would stop or qualify a commit of these edits: one list for each. */
export function checkGit(tree: GitopsTree, drafts: DraftEdit[]): Observation[][] {
  let state = tree;
  return drafts.map((draft) => {
    const [edit] = gitEditOf(draft);
    if (!edit) return [];
    if (edit.text === null && draft.current?.source === 'api') {
      return [error('not-in-git', `${labelOf(edit)} is only in the cluster, so a commit cannot delete it. Use apply.`)];
    }
    try {
      const result = state.edit([edit]);
      const document = result.documents[0] ?? state.find(edit);
      state = result.tree;
      if (result.documents[0] === undefined && edit.text !== null) {
        return [
          error('git-refused', `In Git this text would not be read as ${labelOf(edit)}. Give it metadata.namespace.`),
        ];
      }
      return [
        ...(result.files.size === 0
          ? [info('no-change', 'Git has this text already, so there is nothing to commit.')]
          : []),
        ...(document?.parked
          ? [warning('parked', `No Kustomization syncs ${document.file}, so the cluster will not get this change.`)]
          : []),
        ...(document?.notices ?? []).map(({ code, message }) =>
          (code === 'helm-values' ? info : warning)(code, message),
        ),
      ];
    } catch (refusal) {
      if (refusal instanceof EditRefused) return [error('git-refused', refusal.message)];
      if (refusal instanceof EditConflict) return [];
      throw refusal;
    }
  });
}

/** What would stop or qualify applying this edit. */
export function checkApply(cluster: ClusterEntry, { ref, edit, documents }: DraftEdit): Observation[] {
  if (!ref) return [];
  const document = documents.find(({ source }) => source === 'api');
  const live = document && objectOf(document);
  const owner = live && ownerOf(live);
  const inGit = documents.find(({ source }) => source === 'git');
  if (owner || inGit) {
    const why = owner ? `is synced by ${owner}, which would undo a direct change` : `is kept in Git, in ${inGit?.file}`;
    const remedy = cluster.git
      ? 'Deliver this change to Git instead.'
      : 'Download the YAML and commit it to the repository that holds it.';
    return [error('synced-from-git', `${labelOf(ref)} ${why}. ${remedy}`)];
  }
  if (!live || edit.manifest === undefined) return [];
  const byManager = groupBy(
    heldFields(live, document.manifest, edit.manifest).filter(({ own }) => !own),
    ({ manager }) => manager,
  );
  return [...byManager].map(([manager, fields]) => {
    const names = fields.map(({ path }) => path.join('.')).join(', ');
    const message = `${manager} set ${names}. Applying takes that over, and ${manager} may set it back if it runs again.`;
    return warning(takeoverCode, message, fields[0]?.path ?? []);
  });
}
