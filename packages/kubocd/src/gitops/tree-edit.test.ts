import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { change, create, flux, namespaceText, ref, release, treeOf } from '../../test/gitops-trees.js';
import { EditConflict, GitopsTree, revisionOf, splitDocuments } from './index.js';

const STYLED = `# The shop front
${release('web', 'shop', '')}  package:
    tag: 1.0.0   # pinned
  parameters:
    limits: &limits { cpu: "1" }
    requests: *limits
    script: |
      echo one

      --- not a separator
`;

const SAVED: [string, (text: string) => string][] = [
  ['LF', (text) => text],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['mixed line ends', (text) => text.replaceAll(':\n', ':\r\n')],
  ['no final newline', (text) => text.trimEnd()],
  ['separators and blank lines', (text) => `\n\n--- # first\n\n${text}\n\n---\n`],
];

describe('editing', () => {
  it.each(SAVED)('changes only the tag, 50 times over, in a file with %s', (_, saved) => {
    const original = saved(STYLED);
    let tree = treeOf({ 'web.yaml': original });
    expect(tree.find(ref('web'))?.revision).toBe(revisionOf(STYLED));
    for (let minor = 1; minor <= 50; minor++) {
      const result = change(tree, ref('web'), (text) => text.replace(/1\.\d+\.0/, `1.${minor}.0`));
      expect(result.files['web.yaml']?.replace(/pinned\r?\n/, '')).toBe(
        original.replace('1.0.0', `1.${minor}.0`).replace(/pinned\r?\n/, ''),
      );
      tree = result.tree;
    }
  });

  it.each(SAVED)('leaves the other documents byte for byte in a file with %s', (_, saved) => {
    const others = `${namespaceText('shop')}---\n${STYLED}---\n`;
    const tree = treeOf({ 'all.yaml': saved(others + release('api')) });
    const { files } = change(tree, ref('api'), (text) => text.replace('  package:', '  suspended: true\n  package:'));
    expect(files['all.yaml']?.replace(/ {2}suspended: true\r?\n/, '')).toBe(saved(others + release('api')));
  });

  it('conflicts on a stale, missing or needless base', () => {
    const tree = treeOf({ 'web.yaml': release('web') });
    const current = tree.find(ref('web'));
    for (const base of ['stale', undefined]) {
      expect(() => tree.edit([{ ...ref('web'), text: release('web'), base }])).toThrow(
        expect.objectContaining({ current }),
      );
    }
    expect(() => tree.edit([{ ...ref('api'), text: release('api'), base: 'gone' }])).toThrow(EditConflict);
  });

  it.each([
    [release('api'), /cannot change its kind, name or namespace/],
    [release('web', 'other'), /cannot change its kind, name or namespace/],
    [release('web', null), /cannot change its kind, name or namespace/],
    [`${release('web')}---\n${release('api')}`, /this one has 2/],
    [`${release('web')}--- {kind: Secret}`, /this one has 2/],
    [`${release('web')}\r---\rkind: Secret`, /this one has 2/],
    [`${release('web')}#\u0085---\u0085kind: Secret`, /U\+0085/],
    [`${release('web')}#\u2028---\u2028kind: Secret`, /U\+2028/],
    [`${release('web')}bad: [`, /^Line \d+/],
  ])('refuses %j', (text, message) => {
    expect(() => change(treeOf({ 'web.yaml': release('web') }), ref('web'), () => text)).toThrow(message);
  });

  it.each([
    ['first', `${release('web')}---\n${release('api')}`, release('api')],
    ['last', `# Shop\n---\n${release('api')}---\n\n${release('web')}\n`, `# Shop\n---\n${release('api')}`],
    [
      'middle',
      `${release('api')}--- # Web\n${release('web')}---\n${release('cron')}`,
      `${release('api')}---\n${release('cron')}`,
    ],
    ['only', `# Shop\n---\n${release('web')}---\n`, null],
  ])('deletes the %s document of a file', (_, before, after) => {
    expect(change(treeOf({ 'all.yaml': before }), ref('web'), () => null).files).toEqual({ 'all.yaml': after });
  });
});

describe('new files', () => {
  it.each([
    ['an empty tree', {}, 'c/shop/new.yaml'],
    ['one folder', { 'c/apps/web.yaml': release('web', 'other') }, 'c/apps/new.yaml'],
    ['a folder for each namespace', { 'c/apps/other/web.yaml': release('web', 'other') }, 'c/apps/shop/new.yaml'],
    [
      'a folder for each target',
      { 'c/apps/blog/web.yaml': release('web', 'kubocd', '  targetNamespace: blog') },
      'c/apps/shop/new.yaml',
    ],
    [
      'Flux',
      { 'c/flux/flux-system/sync.yaml': flux('flux-system', 'c/flux') + flux('apps', 'c/apps') },
      'c/apps/shop/new.yaml',
    ],
  ])('follow the habits of %s', (_, files, path) => {
    expect(create(treeOf(files, { path: 'c' }), release('new')).documents).toMatchObject([
      { file: path, parked: false },
    ]);
  });

  it('follow the pattern, and share a file if it says so', () => {
    const tree = treeOf({}, { path: 'c', pattern: 'teams/{targetNamespace}.yml' });
    const second = create(create(tree, release('web')).tree, release('api'));
    expect(second.files).toEqual({ 'c/teams/shop.yml': `${release('web')}---\n${release('api')}` });
  });

  it('are not mistaken for a kustomization', () => {
    expect(create(treeOf({}), release('kustomization')).documents).toMatchObject([
      { file: 'shop/kustomization-release.yaml' },
    ]);
  });

  it.each([
    [
      'outside the synced folders',
      { 'live/a.yaml': '' },
      { roots: ['live'], pattern: 'else/{name}.yaml' },
      release('new'),
      /no Kustomization syncs/,
    ],
    [
      'in another namespace',
      { 'kustomization.yaml': 'namespace: other' },
      {},
      release('new'),
      /in the namespace other/,
    ],
    [
      'under another name',
      { 'kustomization.yaml': 'namespace: other' },
      {},
      namespaceText('shop'),
      /in the namespace other/,
    ],
    ['in a broken file', { 'shop/new.yaml': 'a: [' }, {}, release('new'), /cannot be added to shop\/new.yaml/],
    [
      'in a parked file',
      { 'kustomization.yaml': 'resources: []', 'shop/new.yaml': 'a: 1' },
      {},
      release('new'),
      /is not synced/,
    ],
    ['up the tree', {}, {}, release('../../x'), /must be lower-case/],
  ])('never go %s', (_, files, layout, text, message) => {
    expect(() => create(treeOf(files, layout), text)).toThrow(message);
  });
});

describe('kustomization.yaml', () => {
  it.each([
    ['resources:\n- a.yaml # first\n- z.yaml\n', 'resources:\n- a.yaml # first\n- new.yaml\n- z.yaml\n'],
    ['resources:\n  - z.yaml\n  - a.yaml\n# End\n', 'resources:\n  - z.yaml\n  - a.yaml\n  - new.yaml\n# End\n'],
    [
      '\uFEFF---\r\nresources:\r\n  # Last\r\n  - ./z.yaml\r\n',
      '\uFEFF---\r\nresources:\r\n  - ./new.yaml\r\n  # Last\r\n  - ./z.yaml\r\n',
    ],
    ['resources: [a.yaml]\n', 'resources: [a.yaml, new.yaml]\n'],
    ['resources: ["z.yaml"]\n', 'resources: [new.yaml, "z.yaml"]\n'],
    ['resources: [] # None yet\nnamespace: shop\n', 'resources: # None yet\n  - new.yaml\nnamespace: shop\n'],
  ])('gains and loses the file in %j', (before, after) => {
    const added = create(treeOf({ 'kustomization.yaml': before }, { pattern: '{name}.yaml' }), release('new'));
    expect(added.files).toEqual({ 'new.yaml': release('new'), 'kustomization.yaml': after });
    expect(change(added.tree, ref('new'), () => null).files).toEqual({
      'new.yaml': null,
      'kustomization.yaml': before,
    });
  });

  it.each(['', 'kind: Kustomization', '# Empty', 'resources:\nkind: Kustomization', 'resources: ~'])(
    'gains a list in %j',
    (before) => {
      const { documents, tree } = create(treeOf({ 'kustomization.yaml': before }), release('new'));
      expect([documents[0]?.parked, tree.problems]).toEqual([false, []]);
    },
  );

  it('is the nearest one, in the folder that has the right namespace', () => {
    const tree = treeOf({
      'kustomization.yaml': 'resources: [blog, store]\n',
      'blog/kustomization.yaml': 'namespace: blog\nresources: [web.yaml]\n',
      'blog/web.yaml': release('web', null),
      'store/kustomization.yaml': 'namespace: shop\nresources: []\n',
    });
    expect(Object.keys(create(tree, release('new')).files)).toEqual(['store/new.yaml', 'store/kustomization.yaml']);
  });
});

describe('any file', () => {
  const body = fc.array(fc.constantFrom('  # note\n', '\n', '# é\n'), { maxLength: 3 }).map((lines) => lines.join(''));
  const tail = fc.constantFrom(
    '',
    '  text: |\n    a\n\n    b\n',
    '  text: |+\n    kept\n\n',
    '  text: >-\n    --- x\n',
  );
  const spec = fc.tuple(body, fc.nat(9), tail).map(([lines, number, end]) => `${lines}  number: ${number}\n${end}`);
  const separator = fc.constantFrom('---\n', '\n---\n\n', '--- # next\n', '...\n---\n', '---\n# nothing\n---\n');
  const file = fc.record({
    parts: fc.array(fc.tuple(spec, separator), { minLength: 1, maxLength: 4 }),
    saved: fc.constantFrom(...SAVED),
  });

  it('reads an edit back at the revision of its text, and keeps every other document', () => {
    fc.assert(
      fc.property(
        file,
        fc.nat(),
        fc.option(spec),
        fc.constantFrom(...SAVED),
        ({ parts, saved }, pick, newSpec, typed) => {
          const tree = treeOf({
            'all.yaml': saved[1](parts.map(([each, end], index) => release(`r${index}`, 'shop', each) + end).join('')),
          });
          const name = `r${pick % parts.length}`;
          const text = newSpec === null ? null : typed[1](release(name, 'shop', newSpec));
          const after = change(tree, ref(name), () => text).tree;
          const others = (each: typeof tree) =>
            each.documents.filter((document) => document.name !== name).map((document) => document.text);
          expect(after.find(ref(name))?.revision).toBe(text === null ? undefined : revisionOf(text));
          expect([others(after), after.problems]).toEqual([others(tree), []]);
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });

  it('is read the same after a run of edits as from scratch', () => {
    const start = {
      'sync/all.yaml':
        flux('flux-system', 'sync') + flux('apps', 'apps') + flux('listed', 'listed') + flux('later', 'later'),
      'listed/kustomization.yaml': 'namespace: blog\nresources: [a.yaml, sub]\n',
      'listed/sub/kustomization.yaml': 'resources: []\n',
    };
    const path = fc.constantFrom(
      'apps/a.yaml',
      'apps/new/b.yaml',
      'listed/a.yaml',
      'listed/b.yaml',
      'later/x/a.yaml',
      'garage/a.yaml',
    );
    const text = fc.constantFrom(
      release('web'),
      release('api'),
      `${release('api')}---\n${release('cron', null)}`,
      'a: [',
      '',
      null,
    );
    const view = ({ documents, problems }: GitopsTree) => [new Set(documents), new Set(problems)];
    fc.assert(
      fc.property(fc.array(fc.tuple(path, text), { minLength: 1 }), (writes) => {
        const tree = writes.reduce((before, write) => before.withTexts([write]), treeOf(start));
        expect(view(tree)).toEqual(view(GitopsTree.of(tree.layout, tree.files.all())));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('splits into documents that stand at the lines they name', () => {
    const line = fc.constantFrom('a: 1', '---', '...', '', '# c', '  b', '----', '--- # c');
    fc.assert(
      fc.property(fc.array(line), (lines) => {
        const documents = splitDocuments(lines.join('\n'));
        for (const each of documents)
          expect(`${lines.slice(each.line - 1).join('\n')}\n`.startsWith(each.text)).toBe(true);
        const content = (all: string[]) => all.filter((each) => ['a: 1', '  b', '----'].includes(each));
        expect(content(documents.flatMap(({ text }) => text.split('\n')))).toEqual(content(lines));
      }),
      { seed: 1 },
    );
  });
});
