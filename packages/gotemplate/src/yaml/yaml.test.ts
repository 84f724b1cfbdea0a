import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { documents, values } from '../../test/yaml-samples.js';
import { int64, stringList } from '../values/value.js';
import {
  locateInYaml,
  readYaml,
  readYamlDocuments,
  readYamlValue,
  writePrettyYamlValue,
  writeYaml,
  writeYamlValue,
  YamlError,
} from './index.js';

describe('reading', () => {
  test.each([
    ['NO', false],
    ['y', true],
    ['oN', 'oN'],
    ['~', null],
    ['1.10', 1.1],
    ['0640', 416],
    ['08', 8],
    ['0x1F', 31],
    ['-0b11', -3],
    ['1_000', 1000],
    ['12e3', 12000],
    ['1e999', '1e999'],
    ['9007199254740993', 9007199254740992],
    ['12:30', '12:30'],
    ['2001-12-14', '2001-12-14'],
    ['!!str 1', '1'],
    ['!!int "3"', 3],
    ['!!binary aGk=', 'hi'],
    ['!custom 1', '1'],
    ['"it\\\'s"#comment', "it's"],
    ['[\n"a",\nb\n]', ['a', 'b']],
    ['"one\ntwo"', 'one two'],
    ['|\n  no line break at the end', 'no line break at the end'],
    ['\n|\n  level with its key\n', 'level with its key\n'],
    ['{1.10: a, on: b, 0x10: c}', { 1.1: 'a', true: 'b', 16: 'c' }],
    ['{a: 1, a: 2}', { a: 2 }],
    ['{a: 1, <<: [{a: 2, b: 2}, {b: 3, c: 3}], c: 4}', { a: 2, b: 2, c: 4 }],
    ['[&n 1, &list [*n], &n 2, *list, *n]', [1, [1], 2, [1], 2]],
  ])('%j', (text, value) => {
    expect(readYaml(`key: ${text}`)).toEqual({ key: value });
  });

  test.each(['\n', '\r\n', '\r', '\x85', '\u2028'])('%j ends a line', (end) => {
    expect(readYaml(`\ufeffhost: web${end}image: other`)).toEqual({ host: 'web', image: 'other' });
  });

  test('what follows the first document is not looked at', () => {
    expect(readYaml('a: 1\n---\n]]')).toEqual({ a: 1 });
    expect(readYaml('  a: 1\nb: 2')).toEqual({ a: 1 });
    expect(readYaml('# nothing')).toBeNull();
  });

  test('a stream gives each document that is not empty, with its line', () => {
    expect(readYamlDocuments('---\n# none\n---\na: 1\n---\n\n- b\n')).toEqual([
      { value: { a: 1 }, line: 4 },
      { value: ['b'], line: 7 },
    ]);
  });

  test('__proto__ is an ordinary key', () => {
    expect(JSON.stringify(readYaml('__proto__: {a: 1}\nconstructor: 2', { strict: true }))).toBe(
      '{"__proto__":{"a":1},"constructor":2}',
    );
  });

  test('an alias is a copy', () => {
    const [first, second] = readYamlValue('[&a {k: v}, *a]');
    expect(second).toEqual(new Map([['k', 'v']]));
    expect(second).not.toBe(first);
  });

  test('scalars become text as in a string field of Go', () => {
    expect(readYaml('[1.10, yes, 3.14159265358979, 0x10, 20000000, 2e7, ~]', { scalarsAsText: true })).toEqual([
      '1.1',
      'true',
      '3.1415927',
      '16',
      '20000000',
      '2e+07',
      null,
    ]);
  });

  const laughs = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');
  test.each([
    ['a: 1\n b: 2', /^line 2, column 3: bad indentation/],
    ['a: 1\na: 2', /^line 2, column 1: the key "a" is set twice/],
    ['a:\n\tb: 1', /^line 2, column 1: tab/],
    ['a: x\x7f', /^line 1, column 5: control characters .* U\+007F/],
    ['```yaml\na: 1', /^line 1, column 1: this text neither starts/],
    ['a:\xa01\nb: 2', /line 1 has a no-break space/],
    ['a: .inf', /^line 1, column 4: infinity/],
    ['a: *.example.com', /must be quoted/],
    ['a: {{ b }}', /cannot be a key/],
    ['a: !!int x', /not a valid !!int/],
    ['a: &a [*a]', /in itself/],
    [`k0: &a0 x\n${laughs}`, /too much data/],
    ['['.repeat(100_000), /limit of 200 levels/],
  ])('refusal %#', (text, message) => {
    expect(() => readYaml(text, { strict: true })).toThrow(message);
  });

  test('any text gives a value or a YamlError with a place', () => {
    const outcome = (text) => {
      try {
        return readYaml(text) !== undefined;
      } catch (error) {
        return error instanceof YamlError && error.place.line >= 1;
      }
    };
    expect(fc.sample(documents, { seed: 1, numRuns: 2000 }).filter((text) => !outcome(text))).toEqual([]);
  });

  test('a path is found, or else the nearest place above it', () => {
    const text = 'list:\n  - a: 1\n  - b: |\n      text\n';
    expect(locateInYaml(text, ['list', 1, 'b'])).toEqual({
      line: 3,
      column: 5,
      sourceLine: '  - b: |',
      literal: { line: 4, column: 7 },
    });
    expect(locateInYaml(text, ['list', 0, 'absent'])).toMatchObject({ line: 2 });
    expect(locateInYaml(text, ['absent'])).toBeUndefined();
  });
});

describe('writing', () => {
  test.each([
    [{ b: 1, a10: 1, a9: 1, B: 1, _: 1 }, '_: 1\nB: 1\na9: 1\na10: 1\nb: 1\n'],
    [{ list: [{ a: [] }, [1, {}]] }, 'list:\n- a: []\n- - 1\n  - {}\n'],
    [['no', '1.10', '', '12:30', '2001-12-14'], '- "no"\n- "1.10"\n- ""\n- "12:30"\n- "2001-12-14"\n'],
    [['a: b', '*', "'", 'é😀'], `- 'a: b'\n- '*'\n- ''''\n- "é\\U0001F600"\n`],
    [['a\nb', ' a\n', 'a\n\n'], '- |-\n  a\n  b\n- |2\n   a\n- |+\n  a\n\n'],
    [[20971520, 1234567.5, 1e21], '- 20971520\n- 1.2345675e+06\n- 1e+21\n'],
    [{ k: `${'word '.repeat(17)}end` }, `k: ${'word '.repeat(15)}word\n  word end\n`],
  ])('%j', (value, text) => {
    expect(writeYaml(value)).toBe(text);
  });

  test('Go’s types are written as JSON sees them', () => {
    expect(writeYamlValue([int64(9007199254740993n), stringList(null)])).toBe('- 9007199254740993\n- null\n');
    expect(() => writeYamlValue('\x7f')).toThrow(/control characters/);
  });

  test('the pretty form indents lists', () => {
    expect(writePrettyYamlValue(new Map([['a', [1e6]]]))).toBe('a:\n  - 1e+06\n');
  });

  test('what is written reads back the same', () => {
    const roundTrip = (value) => {
      expect(readYaml(writeYaml(value))).toEqual(value);
    };
    fc.assert(fc.property(values, roundTrip), { seed: 1, numRuns: 1500 });
    roundTrip({ '<<': { a: '\x7f\x85' } });
  });
});
