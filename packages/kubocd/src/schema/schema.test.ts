import { expect, test } from 'vitest';
import { failureOf, packageText } from '../../test/render-input.js';
import { formatPath, formSchema, parsePackage, schemaDefaults, validateAgainst } from '../index.js';

const draft = (version) => `http://json-schema.org/draft-0${version}/schema#`;
const schemaOf = (parameters) => parsePackage(packageText({ schema: { parameters } })).schema.parameters;
const problems = (schema, value) =>
  validateAgainst(schemaOf(schema), value).map(({ path, message }) => `${formatPath(path)} ${message}`);

test('the short form infers types, gathers required flags and passes openness down', () => {
  const open = { additionalProperties: true, properties: { inner: { properties: {} } } };
  expect(schemaOf({ properties: { hosts: { items: { type: 'string' }, required: true }, open } })).toMatchObject({
    type: 'object',
    required: ['hosts'],
    additionalProperties: false,
    properties: { hosts: { type: 'array' }, open: { properties: { inner: { additionalProperties: true } } } },
  });
});

test('a form gets only the defaults that KuboCD applies', () => {
  const schema = {
    $schema: draft(7),
    definitions: { port: { default: 80 } },
    properties: {
      replicas: { default: 1 },
      labels: { type: 'object', default: { a: 'b' } },
      hosts: { type: 'array', default: ['a'], items: { default: 'b' } },
      tls: { default: { on: true }, properties: { on: { default: false } } },
      port: { $ref: '#/definitions/port' },
      default: { oneOf: [{ default: 1 }] },
    },
  };
  expect(schemaDefaults(schema)).toEqual({ replicas: 1, labels: { a: 'b' }, hosts: [], tls: { on: false } });
  expect(formSchema(schema)).toEqual({
    definitions: { port: {} },
    properties: {
      ...schema.properties,
      hosts: { type: 'array', items: {} },
      tls: { properties: { on: { default: false } } },
      default: { oneOf: [{}] },
    },
  });
});

test.each([
  [{ type: 'integer' }, 1.5, 'must be a whole number'],
  [{ type: ['string', 'null'] }, 1, 'must be text or null'],
  [{ enum: ['a', 'b'] }, 'c', 'must be one of "a", "b"'],
  [{ maximum: 5 }, 6, 'must be at most 5'],
  [{ minimum: 0, exclusiveMinimum: true }, 0, 'must be more than 0'],
  [{ exclusiveMaximum: 3 }, 3, 'must be less than 3'],
  [{ multipleOf: 0.1 }, 0.3, undefined],
  [{ multipleOf: 0.25 }, 0.3, 'must be a multiple of 0.25'],
  [{ maxLength: 1 }, '😀', undefined],
  [{ minLength: 2 }, 'é', 'must have at least 2 characters'],
  [{ pattern: '^[[:alpha:]]+\\z' }, 'a1', 'is not in the form that the Package asks for (pattern: ^[[:alpha:]]+\\z)'],
  [{ pattern: '^(a+)+$' }, `${'a'.repeat(5000)}!`, 'is not in the form that the Package asks for (pattern: ^(a+)+$)'],
  [{ minItems: 1 }, [], 'must have at least 1 item'],
  [{ format: 'ipv4' }, 'x', 'must be a valid ipv4'],
  [{ format: 'date-time' }, '2027-01-02', undefined],
  [{ format: 'duration' }, '5m', undefined],
  [{ prefixItems: [{ type: 'string' }], enum: [] }, [1], undefined],
])('%j', (property, value, message) => {
  const schema = { $schema: 'https://json-schema.org/draft/2020-12/schema', properties: { field: property } };
  expect(problems(schema, { field: value })).toEqual(message ? [`field ${message}`] : []);
});

test('every problem is given, with its path', () => {
  const schema = { properties: { users: { items: { properties: { name: { type: 'string', required: true } } } } } };
  expect(problems(schema, { users: [{ 'a.b': 1 }], constructor: 1 }).sort()).toEqual([
    'constructor is not a known field',
    'users[0].name is required',
    'users[0]["a.b"] is not a known field',
  ]);
});

test('a schema may refer to itself, but not without end', () => {
  expect(
    problems({ $schema: draft(7), properties: { next: { $ref: '#' } }, maxProperties: 1 }, { next: { a: 1, b: 2 } }),
  ).toEqual(['next must have at most 1 key']);
  expect(problems({ $schema: draft(7), allOf: [{ $ref: '#' }] }, {})).toEqual([expect.stringContaining('without end')]);
});

test('__proto__ is an ordinary property', () => {
  const schema = JSON.parse('{"properties":{"__proto__":{"type":"string"}}}');
  expect(problems(schema, JSON.parse('{"__proto__":"a"}'))).toEqual([]);
  expect(problems(schema, JSON.parse('{"__proto__":1}'))).toEqual(['__proto__ must be text']);
});

test.each([
  [4, []],
  [6, ['a must be "x"']],
  [7, ['a must be "x"', 'b is required']],
])('draft %i has only its own keywords', (version, expected) => {
  // oxlint-disable-next-line no-thenable
  const schema = { $schema: draft(version), properties: { a: { const: 'x' } }, if: {}, then: { required: ['b'] } };
  expect(problems(schema, { a: 'y' }).sort()).toEqual(expected);
});

test.each([
  [{ properties: { a: {} } }, /properties\.a needs a type/],
  [{ properties: { a: { type: 'list' } } }, /a\.type must be one of string/],
  [{ properties: { a: { items: { type: 'string' }, default: [] } } }, /a\.default is not allowed for the type array/],
  [{ properties: {}, required: ['a'] }, /Put "required: true" on each property/],
  [{ properties: { a: { type: 'string', pattern: '(?=a)' } } }, /RE2/],
  [{ properties: { a: { type: 'string', minLength: 2, maxLength: 1 } } }, /minLength is greater/],
  [{ $schema: draft(4), properties: { a: { exclusiveMinimum: 0 } } }, /must be true or false here/],
  [{ $schema: draft(7), properties: { a: true } }, /properties\.a must be a map/],
  [{ $schema: draft(7), properties: { a: { $ref: 'https://example.com/a.json' } } }, /copy that schema/],
  [{ $schema: draft(7), properties: { a: { $ref: 'other.json' } } }, /not a valid schema/],
])('a faulty schema is refused %#', (schema, message) => {
  expect(failureOf(() => schemaOf(schema))).toMatchObject({
    stage: 'package',
    message: expect.stringMatching(message),
  });
});
