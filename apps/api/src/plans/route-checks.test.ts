import { GitopsTree, parseFile, revisionOf } from '@slipway/kubocd/gitops';
import { describe, expect, test } from 'vitest';
import { releaseText } from '../../test/git-requests.js';
import { checkApply, checkGit } from './route-checks.js';
import { checkConnections, checkTag } from './source-checks.js';

const web = releaseText('web');
const ref = { kind: 'Release', namespace: 'shop', name: 'web' };
const summary = (findings) => findings.map(({ severity, code }) => `${severity} ${code}`);

describe('a commit', () => {
  function commit(files, manifest: string | null = releaseText('web', '2.0.0'), source = 'git') {
    const tree = GitopsTree.of(
      { path: '' },
      new Map(Object.entries(files).map(([path, text]) => [path, parseFile(text)])),
    );
    const current = { source };
    const edit = { manifest: manifest ?? undefined, base: revisionOf(web) };
    return summary(checkGit(tree, [{ index: 0, ref, edit, documents: [current], current }])[0]);
  }
  const flux = `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: apps, namespace: flux-system }
spec:
  path: ./apps
  sourceRef: { kind: GitRepository, name: flux-system }
  postBuild: { substitute: { TAG: 1.0.0 } }
`;
  const patch = 'patches: [{ target: { kind: Release }, patch: "[]" }]\n';

  test('of a synced file, or its deletion, has nothing to say', () => {
    const files = { 'web.yaml': web, 'kustomization.yaml': 'resources: [web.yaml]\n' };
    expect([commit(files), commit(files, null)]).toEqual([[], []]);
  });

  test('says when it changes nothing, reaches no cluster, or is altered on the way', () => {
    expect(commit({ 'web.yaml': web }, web)).toEqual(['info no-change']);
    expect(commit({ 'web.yaml': web, 'kustomization.yaml': 'resources: []\n' })).toEqual(['warning parked']);
    expect(commit({ 'web.yaml': web, 'kustomization.yaml': `resources: [web.yaml]\n${patch}` })).toEqual([
      'warning kustomize-patch',
    ]);
    const filled = { 'flux.yaml': flux, 'apps/web.yaml': web };
    expect([commit(filled), commit(filled, releaseText('web', '${TAG}'))]).toEqual([[], ['warning flux-variable']]);
  });

  test('is refused for a document that Git has twice, or not at all', () => {
    expect(commit({ 'web.yaml': web, 'again.yaml': web })).toEqual(['error git-refused']);
    expect(commit({}, null, 'api')).toEqual(['error not-in-git']);
  });
});

test('an apply is refused for what Flux syncs or Git has, and for nothing else', () => {
  const apply = (labels, ...others) => {
    const documents = [{ source: 'api', manifest: web, object: JSON.stringify({ metadata: { labels } }) }, ...others];
    return summary(checkApply({ name: 'dev' }, { ref, edit: { manifest: web }, documents }));
  };
  expect(apply({ 'kustomize.toolkit.fluxcd.io/name': 'apps' })).toEqual(['error synced-from-git']);
  expect(apply({}, { source: 'git', file: 'web.yaml' })).toEqual(['error synced-from-git']);
  expect(apply({ team: 'shop' })).toEqual([]);
});

test('a connection counts if it was never read or is down, and Git does not for an apply', () => {
  const check = (route, connection) =>
    summary(checkConnections({ name: 'dev' }, route, [{ source: 'git', ...connection }]));
  expect(check('commit', { syncedAt: null })).toEqual(['error cluster-unread']);
  expect(check('commit', { syncedAt: new Date(), failure: 'It is down.' })).toEqual(['info cluster-stale']);
  expect([check('commit', { syncedAt: new Date() }), check('apply', { syncedAt: null })]).toEqual([[], []]);
});

test('a tag that vanished stops a move to it, and not a Release that is on it', () => {
  const [listed, gone] = [{ digest: 'one' }, { digest: 'two', vanishedAt: new Date() }];
  expect(summary(checkTag(listed, gone))).toEqual(['error tag-vanished']);
  expect(summary(checkTag(gone, gone))).toEqual(['warning tag-vanished']);
  expect(summary(checkTag(listed, { ...listed, movedAt: new Date() }))).toEqual(['info tag-moved']);
  expect([checkTag(gone, listed), checkTag(gone, undefined)]).toEqual([[], []]);
});
