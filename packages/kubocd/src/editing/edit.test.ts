import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { lineOfPath, readPath, removePath, setPath, valueAt, withValueAt, writeDocument } from './index.js';
import type { Path, Plain } from './index.js';

const release = `# Owned by the shop team
apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata: { name: shop, namespace: 'shop' }

spec:
    package:
        tag: 1.0.0-p01   # pinned
    parameters:
        size: &size 9007199254740993
        copy: *size
        mode: 0640
        script: |
            echo "é"

        args:
        - one
`;

describe('only the edited lines differ', () => {
  test.each([
    ['LF', release],
    ['CRLF', release.replaceAll('\n', '\r\n')],
    ['a byte-order mark and a leading ---', `\ufeff---\n${release}`],
    ['no last newline', release.trimEnd()],
  ])('a tag changed 50 times, with %s', (_, original) => {
    let text = original;
    for (let i = 1; i <= 50; i++) text = setPath(text, ['spec', 'package', 'tag'], `1.0.${i}-p01`);
    expect(text).toBe(original.replace('1.0.0-p01', '1.0.50-p01'));
  });

  test.each<[string, Path, Plain, string]>([
    ['a: 1 # why\n', ['a'], { b: 2 }, 'a: # why\n  b: 2\n'],
    ['a: # why\n  b: 2\nc: 3\n', ['a'], 1, 'a: 1 # why\nc: 3\n'],
    ['a:\nb: 1\n', ['a', 'c'], true, 'a:\n  c: true\nb: 1\n'],
    ['a: {}\n', ['a', 'app.kubernetes.io/name'], 'x', 'a:\n  app.kubernetes.io/name: x\n'],
    ['a: { b: 1 }\n', ['a', 'c'], 'no', 'a: { b: 1, c: "no" }\n'],
    ["a: 'x'\n", ['a'], 'z', "a: 'z'\n"],
    ['a: "nginx:"\n', ['a'], 'nginx:1', 'a: nginx:1\n'],
    ['a: |\n  x \n  z\n', ['a'], 'x \nw\n', 'a: |\n  x \n  w\n'],
    ['a: !!str 1\n', ['a'], 2, 'a: 2\n'],
    ['a: x\r\nb: 1\r\n', ['a'], 'l1\nl2\n', 'a: |\r\n  l1\r\n  l2\r\nb: 1\r\n'],
    ['a: x\n    # deep\n', ['a'], 'l1\nl2', 'a: "l1\\nl2"\n    # deep\n'],
    ['a:\n- x # first\n- z # last\n', ['a'], ['x', 'w', 'z'], 'a:\n- x # first\n- w\n- z # last\n'],
    ['a:\n- x # first\n- z # last\n', ['a'], ['z'], 'a:\n- z # last\n'],
    ['a:\n  k: 1 # one\n  m: 2\n', ['a'], { j: 1, m: 2 }, 'a:\n  j: 1 # one\n  m: 2\n'],
    ['a: &x { k: 1 }\nb: *x\n', ['b', 'k'], 2, 'a: &x { k: 1 }\nb:\n  k: 2\n'],
    ['a: &x { k: 1 }\nb:\n  <<: *x\n', ['b', 'k'], 2, 'a: &x { k: 1 }\nb:\n  <<: *x\n  k: 2\n'],
    ['a: &x { k: 1 }\nb:\n  k: 5\n  <<: *x\n', ['b', 'k'], 2, 'a: &x { k: 1 }\nb:\n  <<: *x\n  k: 2\n'],
    ['a: &x 1\nb: *x\n', ['a'], 2, 'a: &x 2\nb: *x\n'],
    ['# nothing yet\n', ['a'], 9007199254740993n, '# nothing yet\na: 9007199254740993\n'],
  ])('%j with %j set', (text, path, value, expected) => {
    expect(setPath(text, path, value)).toBe(expected);
  });

  test.each<[string, Path, number | undefined, string]>([
    ['a: 1\n# about b\nb:\n  - 1\n\nc: 2\n', ['b'], undefined, 'a: 1\n# about b\n\nc: 2\n'],
    ['- a: 1\n  b: 2\n', [0, 'a'], undefined, '- b: 2\n'],
    ['a: [1, 2, 3]\n', ['a', 2], undefined, 'a: [1, 2]\n'],
    ['a:\n  b:\n    c: 1\nd: 1\n', ['a', 'b', 'c'], undefined, 'a:\n  b: {}\nd: 1\n'],
    ['a:\n  b:\n    c: 1\nd: 1\n', ['a', 'b', 'c'], 0, 'd: 1\n'],
    ['a: &x [1]\nb: *x\n', ['a'], undefined, 'b: [1]\n'],
    ['a: &x { k: 1, m: 2 }\nb:\n  <<: *x\n', ['b', 'k'], undefined, 'a: &x { k: 1, m: 2 }\nb:\n  m: 2\n'],
    ['a: 1\n', ['missing', 'key'], undefined, 'a: 1\n'],
  ])('%j with %j removed', (text, path, keep, expected) => {
    expect(removePath(text, path, keep)).toBe(expected);
  });
});

describe('reading', () => {
  test('numbers are those that Kubernetes reads, with every digit', () => {
    expect(readPath(release, ['spec', 'parameters'])).toMatchObject({ copy: 9007199254740993n, mode: 416 });
  });

  test('a path leads to its line', () => {
    expect(lineOfPath(release, ['spec', 'parameters', 'mode'])).toBe(12);
    expect(lineOfPath(release, ['spec', 'parameters', 'unset'])).toBe(9);
  });

  test.each([
    ['a: 1\na: 2\n', /^Line 2: .*unique/],
    ['a: 1\n---\nb: 2\n', /^Line 2: A second document/],
    ['```yaml\na: 1\n```\n', /^Line 1: Remove the ```/],
    ['a:\u00a01\nb: 2\n', /^Line 1: A no-break space/],
    ['a: *x\n', /^Line 1: No anchor &x/],
    ['a: &x [*x]\n', /contains itself/],
    ['a: {{ .Context.b }}\n', /unquoted/],
    [
      Array.from({ length: 30 }, (_, i) => `k${i + 1}: &k${i + 1} [${i ? `*k${i}, *k${i}` : 1}]\n`).join(''),
      /more than/,
    ],
  ])('bad text is refused with its place (%#)', (text, message) => {
    expect(() => readPath(text)).toThrow(message);
  });
});

describe('for any document', () => {
  const tricky = [
    '1.10',
    '007',
    '12e3',
    'no',
    'on',
    'y',
    '~',
    '',
    '0o7',
    '1_0',
    '1:30',
    '2024-01-02',
    '<<',
    '=',
    '.inf',
  ];
  const text = fc.oneof(
    fc.constantFrom(...tricky, '__proto__', 'constructor'),
    fc.string({ unit: fc.constantFrom(...'ab1 \n\t#:-"\'{}[],&*!|>%\\é'.split('')) }),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const scalar = fc.oneof(text, fc.integer(), fc.boolean(), fc.constantFrom(null, 1.5, 1e-7, 1e21));
  const { map, value } = fc.letrec<{ value: Plain; map: Plain }>((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, scalar, fc.array(tie('value'), { maxLength: 3 }), tie('map')),
    map: fc.array(fc.tuple(text, tie('value')), { maxLength: 4 }).map((entries) => Object.fromEntries(entries)),
  }));
  const pathsOf = (node: Plain): Path[] =>
    typeof node === 'object' && node
      ? Object.entries(node).flatMap(([key, item]) => {
          const step = Array.isArray(node) ? Number(key) : key;
          return [[step], ...pathsOf(item).map((path) => [step, ...path])];
        })
      : [];
  const style = fc.constantFrom<(value: Plain) => string>(
    writeDocument,
    (document) => writeDocument(document).replaceAll('\n', '\r\n'),
    (document) => JSON.stringify(document, null, 2),
    (document) => stringify(document, { defaultStringType: 'QUOTE_DOUBLE', indent: 4, indentSeq: false, lineWidth: 0 }),
  );
  const settings = { seed: 2027, numRuns: 400 };

  test('what is written reads back the same, here and in another YAML 1.1 reader', () => {
    fc.assert(
      fc.property(map, (document) => {
        const written = writeDocument(document);
        expect(readPath(written)).toEqual(document);
        // That reader takes even a quoted << for a merge.
        fc.pre(!written.includes('"<<"'));
        expect(parse(written, { version: '1.1' })).toEqual(document);
      }),
      settings,
    );
  });

  test('setting or removing a path changes that path and nothing else', () => {
    const change = fc.option(value, { nil: undefined, freq: 3 });
    fc.assert(
      fc.property(
        map,
        style,
        fc.nat(),
        fc.array(text, { maxLength: 1 }),
        change,
        (document, write, pick, more, next) => {
          const paths = [['new'], ...pathsOf(document)];
          const path = [...paths[pick % paths.length]!, ...more];
          const written = write(document);
          fc.pre(next !== undefined || valueAt(document, path) !== undefined);
          const edited = next === undefined ? removePath(written, path) : setPath(written, path, next);
          expect(readPath(edited)).toEqual(withValueAt(document, path, next));
        },
      ),
      settings,
    );
  });

  test('any document can be turned into any other, and its heading comment stays', () => {
    fc.assert(
      fc.property(map, map, style, (from, to, write) => {
        const edited = setPath(`# heading\n${write(from)}`, [], to);
        expect(readPath(edited)).toEqual(to);
        expect(edited).toMatch(/^# heading\r?\n/);
      }),
      settings,
    );
  });
});
