import type { Json, JsonObject } from '@slipway/gotemplate';
import { isObject } from '../chart/chart.js';
import { draftNamed, type Draft } from './drafts.js';

/** Where Helm says the schema is, which relative references start from. */
const SCHEMA_ADDRESS = 'file:///values.schema.json';

const HOLDS_DATA = new Set(['const', 'default', 'enum', 'examples']);
const HOLDS_SCHEMAS_BY_NAME = new Set([
  '$defs',
  'definitions',
  'dependencies',
  'dependentRequired',
  'dependentSchemas',
  'patternProperties',
  'properties',
]);

/** What ajv would act on, though it means nothing in that draft. */
function foreignKeywords(draft: Draft): string[] {
  const older = draft === 4 ? ['$id', 'const', 'contains', 'propertyNames'] : ['id'];
  return ['nullable', '$async', '$schema', ...older, ...(draft < 7 ? ['if', 'then', 'else'] : [])];
}

interface Place {
  readonly schema: JsonObject;
  readonly base: string;
}

/** A copy that ajv reads as the standard says, without its references to other documents. Those on the web are listed. */
export function prepareSchema(original: JsonObject, draft: Draft): { schema: JsonObject; remote: string[] } {
  const schema = structuredClone(original);
  const idKeyword = draft === 4 ? 'id' : '$id';
  const places = [...placesIn(schema, SCHEMA_ADDRESS, idKeyword)];
  const own = new Set(places.map(({ base }) => base));
  const identified = new Set<string>();
  const remote = new Set<string>();
  for (const { schema: part, base } of places) {
    for (const keyword of foreignKeywords(draft)) delete part[keyword];
    // Up to draft 7 a $ref hides the keywords beside it. ajv's option for that overlooks this one.
    if (draft <= 7 && '$ref' in part) delete part.type;
    const id = part[idKeyword];
    // Generators give many parts the same id, or ids such as #/properties/a, which name nothing new.
    if (typeof id === 'string' && !/^#[a-z]/i.test(id)) delete part[idKeyword];
    if (!identified.has(base)) part[idKeyword] = base;
    identified.add(base);
    if (Array.isArray(part.enum) && part.enum.length === 0) Object.assign(part, { enum: undefined, not: {} });
    const target = typeof part.$ref === 'string' ? documentAt(part.$ref, base) : base;
    if (own.has(target) || !/^(?:https?|urn):/.test(target)) continue;
    delete part.$ref;
    // Helm knows the drafts' own schemas, and lets anything pass for a URN.
    if (!target.startsWith('urn:') && draftNamed(target) === undefined) remote.add(target);
  }
  return { schema, remote: [...remote] };
}

function* placesIn(value: Json, outerBase: string, idKeyword: string): Generator<Place> {
  if (Array.isArray(value)) for (const item of value) yield* placesIn(item, outerBase, idKeyword);
  if (!isObject(value)) return;
  const id = value[idKeyword];
  const base = typeof id === 'string' ? documentAt(id, outerBase) : outerBase;
  yield { schema: value, base };
  for (const [keyword, inner] of Object.entries(value)) {
    if (HOLDS_DATA.has(keyword)) continue;
    yield* placesIn(
      HOLDS_SCHEMAS_BY_NAME.has(keyword) && isObject(inner) ? Object.values(inner) : inner,
      base,
      idKeyword,
    );
  }
}

function documentAt(reference: string, base: string): string {
  const address = reference.replace(/#.*/s, '');
  return address !== '' && URL.canParse(address, base) ? new URL(address, base).href : base;
}
