import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readPath, writeDocument } from '../editing/index.js';
import {
  differencesOf,
  localReasonsOf,
  patchParameters,
  promote,
  valueDifferencesOf,
  withLocalReasons,
} from './index.js';

function release(spec: object, local?: string) {
  const annotations = local && { annotations: { 'slipway/local-parameters': local } };
  const source = { package: { repository: 'r.example.com/web', tag: '1.0.0-p01' } };
  return writeDocument({ kind: 'Release', metadata: { name: 'web', ...annotations }, spec: { ...source, ...spec } });
}

const summary = (source: string, target: string) =>
  differencesOf(source, target).map(({ kind, name, stays }) => [kind, name, stays?.cause].filter(Boolean).join(' '));

describe('differences', () => {
  it('names the version, each parameter and other settings', () => {
    const source = release({
      package: { repository: 'r.example.com/web', tag: '2.0.0-p01' },
      parameters: { labels: { 'app.kubernetes.io/name': 'web' }, args: ['a', 'b'], port: 80 },
      dependencies: ['db'],
      targetNamespace: 'shop',
    });
    const target = release({ parameters: { args: ['a'], port: '80' }, protected: true });
    expect(summary(source, target)).toEqual([
      'version package.tag',
      'parameter labels["app.kubernetes.io/name"]',
      'parameter args',
      'parameter port',
      'setting dependencies',
      'setting protected state',
    ]);
  });

  it.each([
    ['in the source', { password: 'masked-0123456789ab' }, {}],
    ['in the target', {}, { password: 'masked-0123456789ab' }],
    ['inside a list', { users: [{ name: 'a', password: 'masked-0123456789ab' }] }, { users: [] }],
    ['under a value that would be replaced', { auth: 'none' }, { auth: { password: 'masked-0123456789ab' } }],
    ['in a template text', 'size: 1\npassword: masked-0123456789ab\n', 'size: 2\n'],
  ])('never carries a secret %s', (_, from, to) => {
    const target = release({ parameters: to });
    const differences = differencesOf(release({ parameters: from }), target);
    expect(differences.map(({ stays }) => stays?.cause)).toEqual(['secret']);
    expect(promote(target, differences)).toBe(target);
  });

  it('keeps a parameter that either side marks as local, and no neighbour of it', () => {
    const source = release({ parameters: { env: { A: '1', B: '1' }, size: 1, sizeLimit: 1 } }, 'env.A: for debugging');
    const target = release({ parameters: { env: { A: '2', B: '2' }, size: 2, sizeLimit: 2 } }, 'size: most traffic');
    const promoted = readPath(promote(target, differencesOf(source, target)), ['spec', 'parameters']);
    expect(promoted).toEqual({ env: { A: '2', B: '1' }, size: 2, sizeLimit: 1 });
  });

  it.each(['size:', 'size: ""', '[size', '- size'])('does not count the mark %j', (mark) => {
    expect(summary(release({ parameters: { size: 1 } }), release({}, mark))).toEqual(['parameter size']);
  });
});

describe('promote', () => {
  it('touches only the chosen lines of a file as people save it', () => {
    const target = '\uFEFFspec:\r\n  # Café\r\n  parameters:\r\n    image: web:1 # pinned\r\n    port: 80\r\n';
    const source = 'spec:\n  parameters:\n    image: web:2\n    port: 81\n';
    const chosen = differencesOf(source, target).filter(({ name }) => name === 'image');
    expect(promote(target, chosen)).toBe(target.replace('web:1', 'web:2'));
  });

  it('keeps every digit, and texts that look like other types', () => {
    const source = 'spec:\n  parameters:\n    id: 9007199254740993\n    version: "1.10"\n    country: "no"\n';
    const target = 'spec:\n  parameters:\n    id: 1\n';
    expect(readPath(promote(target, differencesOf(source, target)))).toEqual(readPath(source));
  });

  it('leaves no difference when all are chosen', () => {
    const key = fc.constantFrom('a', 'b', 'a.b', 'constructor');
    const { map } = fc.letrec((tie) => ({
      value: fc.oneof({ maxDepth: 2 }, fc.constantFrom(1, 'on', '', null, false, [], [1, 'x']), tie('map')),
      map: fc.dictionary(key, tie('value'), { minKeys: 1, noNullPrototype: true }),
    }));
    const property = fc.property(map, map, (from, to) => {
      const [source, target] = [release({ parameters: from }), release({ parameters: to })];
      expect(summary(source, promote(target, differencesOf(source, target)))).toEqual([]);
    });
    fc.assert(property, { seed: 5, numRuns: 40 });
  });
});

describe('patchParameters', () => {
  it('merges, removes with null, and reports the local parameters that it leaves', () => {
    const before = release({ parameters: { env: { A: '1' }, old: true, size: 6, args: ['a'] } }, 'size: most traffic');
    const { text, kept } = patchParameters(before, { env: { B: '2' }, old: null, absent: null, size: 2, args: [] });
    expect(readPath(text, ['spec', 'parameters'])).toEqual({ env: { A: '1', B: '2' }, size: 6, args: [] });
    expect(kept).toEqual([{ name: 'size', reason: 'most traffic' }]);
  });

  it('does not empty a map that it merges nothing into', () => {
    const before = release({ parameters: { env: { A: '1' } } });
    expect(patchParameters(before, { env: {} }).text).toBe(before);
  });

  it('refuses to replace parameters that are a template', () => {
    expect(() => patchParameters(release({ parameters: 'size: {{ 1 }}\n' }), { port: 1 })).toThrow('template');
  });
});

it('writes and removes local marks', () => {
  const reasons = new Map([
    ['env["a.b"]', 'Why: it is # 1'],
    ['size', 'no'],
  ]);
  const marked = withLocalReasons(release({}), reasons);
  expect(localReasonsOf(readPath(marked))).toEqual(reasons);
  expect(withLocalReasons(marked, new Map())).toBe(release({}));
});

it('tells values that the cluster explains from those that the Release does', () => {
  const differences = valueDifferencesOf(
    { main: { host: 'a.dev', size: 1, port: 80 } },
    { main: { host: 'a.prod', size: 6, port: 80 } },
    { main: { host: 'a.prod', size: 1, port: 80 } },
  );
  expect(differences.map(({ path, cause }) => `${path.join('.')} ${cause}`)).toEqual([
    'main.host context',
    'main.size release',
  ]);
});
