import { describe, expect, it } from 'vitest';
import { compileSchema } from './index.js';

const DRAFT_4 = 'http://json-schema.org/draft-04/schema#';
const DRAFT_6 = 'http://json-schema.org/draft-06/schema#';
const DRAFT_2019 = 'https://json-schema.org/draft/2019-09/schema';
const LATEST = 'http://json-schema.org/schema#';
const text = { type: 'string' };

describe('compileSchema', () => {
  it.each([
    ['a decimal multiple', { multipleOf: 0.1 }, 0.3, 0.35],
    ['a large multiple', { multipleOf: 1e3 }, 2e21, 1500],
    ['an RE2 pattern', { pattern: '(?i)^\\pL+\\z' }, 'Été', 'a1'],
    ['a pattern that would backtrack', { pattern: '^(a+)+$' }, 'aa', `${'a'.repeat(5000)}!`],
    ['draft 4 bounds', { $schema: DRAFT_4, id: 'x', minimum: 1, exclusiveMinimum: true }, 2, 1],
    ['draft 4, which has no const', { $schema: DRAFT_4, const: 1, type: 'number' }, 2, 'x'],
    ['the format regex', { format: 'regex' }, '(?i)a', '('],
    ['the format semver', { format: 'semver' }, '1.2.3-rc.1', '1.2'],
    ['draft 6', { $schema: DRAFT_6, const: 1 }, 1, 2],
    ['draft 2019', { $schema: DRAFT_2019, dependentRequired: { a: ['b'] } }, { a: 1, b: 1 }, { a: 1 }],
    ['draft 2020', { $schema: LATEST, prefixItems: [text] }, ['a', 1], [1]],
    ['a format in draft 7', { format: 'uri' }, 'oci://registry/chart', 'registry/chart'],
    ['no format in draft 2020', { $schema: LATEST, type: 'string', format: 'uri' }, 'x', 1],
    ['an unknown format and keyword', { type: 'string', format: 'colour', widget: 1, id: 'x' }, 'x', 1],
    ['nullable, which is not JSON Schema', { type: 'string', nullable: true, items: { nullable: true } }, 'x', null],
    ['a property named like a keyword', { properties: { nullable: text, id: text } }, { id: 'x' }, { nullable: 1 }],
    ['inherited names', { required: ['constructor'] }, { constructor: 1 }, {}],
    ['an empty enum', { $schema: LATEST, properties: { a: { enum: [] } } }, {}, { a: 1 }],
    [
      'keywords beside $ref',
      { definitions: { text }, items: { $ref: '#/definitions/text', maxLength: 0, type: 'number' } },
      ['x'],
      [1],
    ],
    [
      'a reference by $id',
      { $defs: { a: { $id: 'https://example.com/a', ...text } }, items: { $ref: 'https://example.com/a' } },
      ['x'],
      [1],
    ],
    [
      'repeated ids',
      { properties: { a: { $id: '#/x', ...text }, b: { $id: '#/x', type: 'number' } } },
      { b: 1 },
      { a: 1 },
    ],
  ])('follows %s', (_name, schema, valid, invalid) => {
    const validate = compileSchema(schema);
    expect(validate(valid)).toEqual([]);
    expect(validate(invalid)).toHaveLength(1);
    expect(validate.remote).toEqual([]);
  });

  it('gives every fault with the path of its field', () => {
    const item = { required: ['name'], additionalProperties: false, properties: { 'a/b': text } };
    const faults = compileSchema({ properties: { list: { items: item } } })({ list: [{ 'a/b': 1, extra: 1 }] });
    expect(faults.map(({ path, message }) => [path, message])).toEqual([
      [['list', 0, 'name'], 'is required'],
      [['list', 0, 'extra'], 'is not allowed'],
      [['list', 0, 'a/b'], 'must be string'],
    ]);
  });

  it('lists a reference to the web and checks the rest', () => {
    const validate = compileSchema({ properties: { a: { $ref: 'https://example.com/s.json#/x' }, b: text } });
    expect(validate.remote).toEqual(['https://example.com/s.json']);
    expect(validate({ a: 1, b: 1 }).map(({ path }) => path)).toEqual([['b']]);
  });

  it.each([
    [{ pattern: '(?=a)' }, /\(\?=/],
    [{ type: 'text' }, /#\/type/],
    [{ $ref: 'other.json' }, /other\.json/],
    [{ $schema: 'https://example.com/draft' }, /no known draft/],
    [[], /must be an object/],
  ])('refuses %j', (schema, message) => {
    expect(() => compileSchema(schema)).toThrow(message);
  });
});
