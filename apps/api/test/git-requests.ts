import { type DocumentEdit, revisionOf } from '@slipway/kubocd/gitops';
import type { CommitRequest } from '../src/git/commit.js';

export function releaseText(name: string, tag = '1.0.0'): string {
  return `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: ${name}
  namespace: shop
spec:
  package:
    repository: registry.example.com/packages/webapp
    tag: ${tag}
`;
}

function commitRequest(edits: DocumentEdit[], path = 'clusters/dev'): CommitRequest {
  const author = { name: 'Sample developer', email: 'developer@example.com' };
  return { changeId: crypto.randomUUID(), message: 'Edit a Release', author, clusters: [{ layout: { path }, edits }] };
}

/** With no `from` it creates the Release, and with no `to` it deletes it. */
export function retag(name: string, from?: string, to?: string, path?: string): CommitRequest {
  const edit = { text: to ? releaseText(name, to) : null, base: from && revisionOf(releaseText(name, from)) };
  return commitRequest([{ kind: 'Release', namespace: 'shop', name, ...edit }], path);
}
