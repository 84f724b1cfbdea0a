import { describe, expect, it } from 'vitest';
import { change, flux, namespaceText, ref, release, treeOf } from '../../test/gitops-trees.js';
import type { GitopsTree } from './index.js';

const listing = (tree: GitopsTree) =>
  tree.documents.map(({ namespace, name, parked }) => `${namespace}/${name}${parked ? ' parked' : ''}`);
const codes = (tree: GitopsTree, name: string) => tree.find(ref(name))?.notices.map(({ code }) => code);

describe('finding documents', () => {
  it('finds them in nested folders and shared files, with their lines', () => {
    const tree = treeOf({
      'a/b/all.yml': `# Team shop\n---\n${namespaceText('shop')}---\n\n---\n\n${release('web')}...\n---\nkind: Release\napiVersion: helm.crossplane.io/v1\n`,
    });
    expect(tree.documents).toMatchObject([
      { kind: 'Namespace', name: 'shop', line: 3 },
      { kind: 'Release', name: 'web', file: 'a/b/all.yml', line: 11, text: release('web') },
    ]);
    expect(tree.problems).toEqual([]);
  });

  it('reports a broken document with its line, and hides nothing else', () => {
    const tree = treeOf({
      'a.yaml': `${release('web')}---\nkey: 1\nkey: 2\n---\n${release('api')}`,
      'b.yaml': release('007'),
    });
    expect(listing(tree)).toEqual(['shop/web', 'shop/api']);
    expect(tree.problems).toMatchObject([
      { file: 'a.yaml', line: 11 },
      { file: 'b.yaml', message: expect.stringContaining('in quotes') },
    ]);
  });

  it.each([
    ['kind: Release', 'kind: release'],
    ['kind: Release', ''],
    ['kubocd.kubotal.io', 'kubocd.io'],
    ['apiVersion', 'apiversion'],
  ])('reports a document with %j written as %j', (right, wrong) => {
    expect(treeOf({ 'web.yaml': release('web').replace(right, wrong) }).problems).toMatchObject([
      { message: expect.stringContaining('spelled exactly') },
    ]);
  });

  it.each([
    ['nested without end', `kind: HelmRelease\nspec: ${'['.repeat(100_000)}`],
    ['a List', `kind: List\nitems:\n- ${release('api').replaceAll('\n', '\n  ')}`],
    [
      'aliases that multiply',
      Array.from({ length: 30 }, (_, at) => `k${at}: &k${at} [${at ? `*k${at - 1}, *k${at - 1}` : 0}]`).join('\n'),
    ],
  ])('reports a file that is %s', (_, text) => {
    const tree = treeOf({ 'odd.yaml': text, 'web.yaml': release('web') });
    expect([listing(tree), tree.problems]).toMatchObject([['shop/web'], [{ file: 'odd.yaml' }]]);
  });

  it('reports a duplicate, and edits neither', () => {
    const tree = treeOf({ 'a.yaml': release('web'), 'b.yaml': release('web') });
    expect(tree.problems).toMatchObject([{ file: 'b.yaml', message: expect.stringContaining('also in a.yaml') }]);
    expect(() => change(tree, ref('web'), (text) => text)).toThrow(/defined again in b.yaml/);
  });

  it('reads 0640 as 416, and keeps the digits of large numbers in the text', () => {
    const text = release(
      'web',
      'shop',
      '  parameters:\n    mode: 0640\n    size: 20000000\n    id: 9007199254740993\n',
    );
    const { files, documents } = change(treeOf({ 'web.yaml': release('web') }), ref('web'), () => text);
    expect(files).toEqual({ 'web.yaml': text });
    expect(documents[0]?.object.spec).toMatchObject({ parameters: { mode: 416, size: 20_000_000 } });
  });
});

describe('what is synced', () => {
  const cluster = {
    'c/flux/flux-system/sync.yaml': flux('flux-system', './c/flux'),
    'c/flux/flux-system/kustomization.yaml': 'resources:\n- sync.yaml\n',
    'c/flux/releases.yaml': flux('releases', './c/releases/'),
    'c/garage/old-sync.yaml': flux('old', './c/old'),
    'c/garage/spare.yaml': release('spare'),
    'c/garage/web.yaml': release('web'),
    'c/old/legacy.yaml': release('legacy'),
    'c/releases/apps/web.yaml': release('web'),
  };

  it('follows Flux from its bootstrap folder, and parks the rest', () => {
    const tree = treeOf(cluster, { path: 'c' });
    expect(tree.syncMap.roots).toEqual(['c/flux', 'c/releases']);
    expect(listing(tree)).toEqual(['shop/spare parked', 'shop/web', 'shop/legacy parked']);
    expect(change(tree, ref('web'), (text) => `${text}# Edited\n`).files).toHaveProperty(['c/releases/apps/web.yaml']);
  });

  it('takes `roots` where Flux is not in Git, and else the whole path', () => {
    const files = { 'c/live/web.yaml': release('web'), 'c/live-old/api.yaml': release('api') };
    expect(listing(treeOf(files, { path: 'c', roots: ['live'] }))).toEqual(['shop/web', 'shop/api parked']);
    expect(listing(treeOf(files, { path: 'c' }))).toEqual(['shop/web', 'shop/api']);
  });

  it("ignores a Kustomization of another repository's", () => {
    const tree = treeOf({
      'apps/web.yaml': release('web'),
      'sync/podinfo.yaml': flux('podinfo', './kustomize', '', 'podinfo'),
    });
    expect([tree.syncMap.roots, listing(tree)]).toEqual([[''], ['shop/web']]);
  });

  it('parks a file that its kustomization does not list', () => {
    const tree = treeOf({
      'kustomization.yml': 'resources: [web.yaml, gone.yaml]',
      'web.yaml': release('web'),
      'api.yaml': release('api'),
    });
    expect(listing(tree)).toEqual(['shop/web', 'shop/api parked']);
    expect(tree.problems).toMatchObject([{ file: 'kustomization.yml', message: expect.stringContaining('gone.yaml') }]);
  });

  it('parks nothing because of a broken or circular kustomization', () => {
    for (const kustomization of ['resources: [', 'kind: kustomization', '- web.yaml', 'resources: [web.yaml, .]']) {
      const tree = treeOf({ 'kustomization.yaml': kustomization, 'web.yaml': release('web') });
      expect([listing(tree), tree.problems.length]).toEqual([['shop/web'], 1]);
    }
  });
});

describe('namespaces', () => {
  const teams = {
    'a/kustomization.yaml': 'namespace: team-a\nresources: [web.yaml]\n',
    'a/web.yaml': release('web', null),
    'b/kustomization.yaml': 'namespace: team-b\nresources: [web.yaml]\n',
    'b/web.yaml': release('web', null),
  };

  it('come from the outermost Kustomization that sets one', () => {
    const inner = { 'a/kustomization.yaml': teams['a/kustomization.yaml'], 'a/web.yaml': release('web') };
    expect(treeOf(inner).documents).toMatchObject([
      { namespace: 'team-a', object: { metadata: { namespace: 'team-a' } } },
    ]);
    expect(listing(treeOf({ ...inner, 'kustomization.yaml': 'namespace: outer\nresources: [a]' }))).toEqual([
      'outer/web',
    ]);
    expect(listing(treeOf({ ...inner, 'sync.yaml': flux('a', './a', '  targetNamespace: flux') }))).toEqual([
      'flux/web',
    ]);
  });

  it('are found for a submitted text that has none, or asked for if two would do', () => {
    const tree = treeOf(teams);
    const { revision } = tree.find(ref('web', 'team-a'))!;
    expect(() => tree.identify(release('web', null), revision)).toThrow(/Add metadata.namespace/);
    expect(tree.identify(release('web', 'team-b'), revision)).toEqual(ref('web', 'team-b'));
    const edited = change(tree, ref('web', 'team-b'), (text) => `${text}# Edited\n`).tree;
    expect(edited.identify(release('web', null), revision)).toEqual(ref('web', 'team-a'));
  });

  it('make two Releases of a shared base, which cannot be edited as one of them', () => {
    const overlay = (name: string) => `namespace: ${name}\nresources: [../base]\n`;
    const tree = treeOf({
      'kustomization.yaml': 'resources: [a, b]',
      'a/kustomization.yaml': overlay('team-a'),
      'b/kustomization.yaml': overlay('team-b'),
      'base/kustomization.yaml': 'resources: [web.yaml]',
      'base/web.yaml': release('web', null),
    });
    expect(listing(tree)).toEqual(['team-a/web', 'team-b/web']);
    expect(() => change(tree, ref('web', 'team-a'), () => null)).toThrow(/several namespaces/);
  });
});

describe('where the file is not the whole truth', () => {
  const files = { 'web.yaml': release('web'), 'api.yaml': release('api'), 'patch.yaml': release('web') };

  it.each([
    'patches: [{ path: patch.yaml }]',
    'patchesStrategicMerge: [patch.yaml]',
    `patches: [{ patch: ${JSON.stringify(release('web'))} }]`,
    'patches: [{ patch: "[]", target: { kind: Release, name: "w.*" } }]',
    'replacements: [{ targets: [{ select: { name: web } }] }]',
    'components: [tuning]',
  ])('names the patch in %s', (patch) => {
    const component = 'kind: Component\npatches: [{ patch: "[]", target: { name: web } }]';
    const tree = treeOf({
      ...files,
      'kustomization.yaml': `resources: [web.yaml, api.yaml]\n${patch}`,
      'tuning/kustomization.yaml': component,
    });
    expect([codes(tree, 'web'), codes(tree, 'api')]).toEqual([['kustomize-patch'], []]);
  });

  it.each([
    ['patches: [{ path: patch.yaml }]', [['spec', 'package', 'tag']]],
    ['patches: [{ path: patch.yaml, target: { name: web } }]', [['spec', 'package', 'tag']]],
    [
      `patches: [{ target: { name: web }, patch: '{ kind: Release, spec: { roles: [a], parameters: { $patch: replace } } }' }]`,
      [
        ['spec', 'roles'],
        ['spec', 'parameters'],
      ],
    ],
    [
      `patches: [{ target: { name: web }, patch: '[{ op: test, path: /spec }, { op: add, path: /spec/contexts/- }, { op: move, from: /spec/a, path: /spec/b~1c }]' }]`,
      [
        ['spec', 'contexts'],
        ['spec', 'b/c'],
        ['spec', 'a'],
      ],
    ],
    [
      `replacements: [{ targets: [{ select: { name: web }, fieldPaths: ['spec.contexts.[name=a].namespace', 'metadata.labels.[a.b/c]'] }] }]`,
      [
        ['spec', 'contexts'],
        ['metadata', 'labels', 'a.b/c'],
      ],
    ],
    ['transformers: [labels.yaml]', []],
  ])('tells which fields are altered by %s', (patch, fields) => {
    const tree = treeOf({ ...files, 'kustomization.yaml': `resources: [web.yaml, api.yaml]\n${patch}` });
    expect(['web', 'api'].map((name) => tree.find(ref(name))?.alteredFields)).toEqual([fields, []]);
  });

  it('takes a field for altered where a Flux variable may remove or rename it', () => {
    const spec = '  parameters: { host: "web.${DOMAIN}", class: "${CLASS}", zones: { "${ZONE}": 1 } }\n';
    const alteredUnder = (sync) =>
      treeOf({ 'apps/web.yaml': release('web', 'shop', spec), 'sync.yaml': flux('apps', './apps', sync) }).find(
        ref('web'),
      )?.alteredFields;
    expect(alteredUnder('  postBuild: { substitute: { a: b } }')).toEqual([
      ['spec', 'parameters', 'class'],
      ['spec', 'parameters', 'zones'],
    ]);
    expect(alteredUnder('')).toEqual([]);
  });

  it('does not take a patch for a Release, nor delete the Release from under it', () => {
    const tree = treeOf({
      ...files,
      'kustomization.yaml': 'resources: [web.yaml, api.yaml]\npatches: [{ path: patch.yaml }]',
    });
    expect(tree.problems).toEqual([]);
    expect(() => change(tree, ref('web'), () => null)).toThrow(/Flux would fail on a patch in kustomization.yaml/);
  });

  it('names Flux variables only where Flux fills them in', () => {
    const apps = {
      'apps/web.yaml': release('web', 'shop', '  host: web.${DOMAIN:=example.com}\n'),
      'apps/api.yaml': release('api', 'shop', '  script: echo $${HOME} # ${NOT_THIS}\n'),
    };
    const tree = treeOf({ ...apps, 'sync.yaml': flux('apps', './apps', '  postBuild: { substitute: { a: b } }') });
    expect(tree.documents.map(({ notices }) => notices)).toMatchObject([
      [{ message: expect.stringContaining('fills in ${DOMAIN}') }],
      [],
    ]);
    expect(codes(treeOf({ ...apps, 'sync.yaml': flux('apps', './apps') }), 'web')).toEqual([]);
  });

  it('keeps the folder of a Flux Kustomization when its last file goes, or Flux would fail and prune nothing', () => {
    const apps = { 'apps/shop/web.yaml': release('web'), 'apps/api.yaml': release('api') };
    const first = change(treeOf({ ...apps, 'sync.yaml': flux('apps', './apps') }), ref('api'), () => null);
    expect(first.files).toEqual({ 'apps/api.yaml': null });
    expect(change(first.tree, ref('web'), () => null).files).toEqual({
      'apps/shop/web.yaml': null,
      'apps/.gitkeep': '',
    });
  });

  it('shows a SOPS file and never writes to it', () => {
    const tree = treeOf({ 'web.yaml': `${release('web')}sops:\n  mac: ENC[AES256_GCM,data:AA==]\n` });
    expect(codes(tree, 'web')).toEqual(['sops']);
    expect(() => change(tree, ref('web'), () => release('web'))).toThrow(/encrypted with SOPS/);
  });
});
