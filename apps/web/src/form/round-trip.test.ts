import { parsePackage, parseRelease, readSettings, renderRelease, withoutCharts } from '@slipway/kubocd';
import { contextExpression, contextKeysOf, escapeText, newReleaseText, readPath } from '@slipway/kubocd/editing';
import { unreadableCharacter, valueAt, type Path, type Plain } from '@slipway/kubocd/editing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parametersOf, withParameter } from './parameters';
import { textOf, valueOf } from './typed-text';
import { effectiveValue, problemsOf, readNumber } from './values';

const definition = parsePackage(`
apiVersion: v1alpha1
name: echo
tag: 1.0.0-p01
schema:
  parameters:
    $schema: http://json-schema.org/draft-07/schema#
    type: object
    properties:
      text: { type: string, default: app }
      number: { type: number }
      flag: { type: boolean }
      list: { type: array, items: { type: object, properties: { text: { type: string } } } }
      map: { type: object, additionalProperties: { type: string } }
modules:
  - name: noname
    source: { local: { path: ./chart } }
    values: |
      seen: {{ toJson .Parameters | b64enc }}
`);
const blank = newReleaseText({ name: 'echo', namespace: 'apps', repository: 'example.com/echo', tag: '1.0.0-p01' });

/** What the Package's own template saw. */
function seenBy(text: string, objects: object[] = []) {
  const input = { release: parseRelease(text), package: withoutCharts(definition), settings: readSettings(objects) };
  return JSON.parse(Buffer.from(renderRelease(input).modules[0]!.values.seen as string, 'base64').toString());
}

const pieces = [
  '{',
  '}',
  '{{',
  '}}',
  '{{`{{`}}',
  '{{ .Context.a }}',
  '{{-',
  '`',
  '"',
  "'",
  '\\',
  '\n',
  '\r\n',
  '\t',
  ' ',
];
const words = [
  '1.10',
  '007',
  '12e3',
  'no',
  'on',
  'y',
  '~',
  '#',
  ': ',
  '- ',
  '<no value>',
  '&',
  '__proto__',
  'é',
  '\u2028',
];
const typed = fc
  .oneof(fc.string({ unit: fc.constantFrom(...pieces, ...words), maxLength: 5 }), fc.string({ unit: 'binary' }))
  .filter((text) => !unreadableCharacter(text));
const filledIn = fc.record({
  text: typed,
  number: fc.oneof(
    fc.integer(),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0),
  ),
  flag: fc.boolean(),
  list: fc.array(fc.record({ text: typed }, { noNullPrototype: true }), { maxLength: 3 }),
  map: fc.uniqueArray(fc.tuple(typed, typed), { selector: ([key]) => key, minLength: 1, maxLength: 3 }),
});

test('any valid parameters survive form -> YAML -> form, and reach the templates unchanged', () => {
  const field = { schema: { type: 'string' }, role: 'property', written: undefined, fallback: 'app' } as const;
  fc.assert(
    fc.property(filledIn, ({ text, number, flag, list, map }) => {
      const texts: [Path, string][] = [
        [['text'], text],
        ...list.map((item, index): [Path, string] => [['list', index, 'text'], item.text]),
        ...map.map(([key, value]): [Path, string] => [['map', escapeText(key)], value]),
      ];
      const changes: [Path, Plain | undefined][] = [
        ...texts.map(([path, each]): [Path, Plain | undefined] => [path, valueOf(each, field)]),
        [['number'], readNumber(String(number))],
        [['flag'], flag],
      ];
      const release = changes.reduce((draft, [path, value]) => withParameter(draft, path, value, 0), blank);

      const parameters = parametersOf(readPath(release))!;
      const expected = { text, number, flag, list, map: Object.fromEntries(map) };
      expect(problemsOf(definition.schema.parameters, parameters)).toEqual([]);
      for (const [path, each] of texts) expect(textOf({ ...field, written: valueAt(parameters, path) })).toBe(each);
      expect(effectiveValue(parameters, { list: [] })).toEqual(expected);
      expect(seenBy(release)).toEqual(expected);
    }),
    { seed: 2027, numRuns: 300 },
  );
});

test('a value taken from the Context is the one that the template gets, whatever its keys', () => {
  const key = fc.oneof(fc.stringMatching(/^[a-z_][a-zA-Z\d]{0,5}$/), typed);
  fc.assert(
    fc.property(key, key, (outer, inner) => {
      const expression = contextExpression([outer, inner]);
      fc.pre(expression !== undefined);
      const context = {
        apiVersion: 'kubocd.kubotal.io/v1alpha1',
        kind: 'Context',
        metadata: { name: 'team', namespace: 'apps' },
        spec: { context: { [outer]: { [inner]: 'found' } } },
      };
      const release = `${withParameter(blank, ['text'], expression, 0)}  contexts: [{ name: team }]\n`;
      expect(contextKeysOf(expression)).toEqual([outer, inner]);
      expect(seenBy(release, [context]).text).toBe('found');
    }),
    { seed: 2027, numRuns: 150 },
  );
});

test.each(['\u007f', '\u0085', '\ufeff'])('a character that KuboCD cannot read (%j) is refused at its field', (bad) => {
  expect(problemsOf(definition.schema.parameters, { text: `a${bad}b` })).toMatchObject([
    { path: ['text'], message: expect.stringContaining('U+') },
  ]);
});
