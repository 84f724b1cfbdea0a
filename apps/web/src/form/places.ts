import { ADDITIONAL_PROPERTY_FLAG, findSchemaDefinition, type RJSFSchema } from '@rjsf/utils';
import type { FormHints } from '@slipway/contracts/catalog';
import type { Json } from '@slipway/kubocd';
import { escapeText, isPlainMap, unescapeText, valueAt, type Path } from '@slipway/kubocd/editing';
import type { FormSurroundings, Place } from './form-context';
import { hintFor } from './hints';
import { asSchema, branchesOf } from './schemas';
import { effectiveValue, shownText, startsWith } from './values';

/** The place of an item or entry inside `parent`. `step` is as written. */
export function memberOf(parent: Place, step: string | number, schema: RJSFSchema): Place {
  const place = childOf(parent, step, schema);
  const label = `${parent.hint.label} ${typeof step === 'number' ? step + 1 : unescapeText(step)}`.trim();
  const { secret, widget } = parent.hint;
  return { ...place, hint: { label, secret, widget }, role: 'member', keep: place.path.length, isFound: true };
}

function childOf(parent: Place, step: string | number, schema: RJSFSchema): Place {
  const path = [...parent.path, step];
  return {
    schema,
    path,
    hint: parent.hint,
    written: valueAt(parent.written, [step]),
    fallback: typeof step === 'string' ? (valueAt(parent.fallback, [unescapeText(step)]) as Json) : undefined,
    problems: parent.problems.filter((problem) => startsWith(problem.path, path)),
    isRequired: false,
    role: 'property',
    keep: parent.keep,
    group: parent.group,
    isFound: parent.isFound,
  };
}

export function declaredKeys(schema: RJSFSchema): string[] {
  return Object.entries(schema.properties ?? {})
    .filter(([, property]) => property !== false && !(ADDITIONAL_PROPERTY_FLAG in asSchema(property)))
    .map(([key]) => key);
}

/** The properties of an object that are to be shown now: those that must be filled in first, then by their hints. */
export function propertiesOf(parent: Place, form: FormSurroundings, root: RJSFSchema): Place[] {
  const value = effectiveValue(parent.written, parent.fallback);
  const mustBeFilled = (key: string): boolean =>
    Boolean(parent.schema.required?.includes(key)) && valueAt(parent.fallback, [key]) === undefined;
  const rank = ({ hint, schema, path, fallback }: Place): number => {
    const needsInside = (schema.required ?? []).some((key) => valueAt(fallback, [key]) === undefined);
    const key = unescapeText(String(path.at(-1)));
    const isFirst =
      mustBeFilled(key) || (needsInside && (fallback !== undefined || parent.schema.required?.includes(key)));
    return hint.order ?? (isFirst ? -1 : Number.MAX_SAFE_INTEGER);
  };
  return declaredKeys(parent.schema)
    .map((key): Place => {
      const schema = asSchema(parent.schema.properties?.[key]);
      const place = childOf(parent, escapeText(key), schema);
      const hint = hintFor(place.path, schema, form.hints);
      // What an optional object requires is not required until that object is used.
      const isRequired = mustBeFilled(key) && (value !== undefined || parent.isRequired);
      const isFound = parent.isFound || (form.search !== '' && matches(place.path, schema, form));
      const group = hint.group === parent.group ? undefined : hint.group;
      return {
        ...place,
        hint: { secret: parent.hint.secret, ...hint, group },
        group: hint.group ?? parent.group,
        isRequired,
        isFound,
      };
    })
    .filter((place) => {
      if (isRevealed(place, form)) return true;
      const { condition } = place.hint;
      const applies = !condition || shownText(valueAt(value, condition.field.split('.'))) === condition.value;
      const isNeeded = place.written !== undefined || place.problems.length > 0;
      const isSought = form.search === '' || place.isFound || holdsMatch(place.path, place.schema, form, root);
      return isSought && (isNeeded || (form.onlySet ? valueAt(form.onlySet, place.path) !== undefined : applies));
    })
    .toSorted((a, b) => rank(a) - rank(b));
}

export function isRevealed({ path }: Place, { revealed }: FormSurroundings): boolean {
  return revealed !== undefined && startsWith(revealed, path);
}

/** The written keys of an object that its schema does not list. */
export function furtherKeys({ schema, written }: Place): string[] {
  const declared = new Set(declaredKeys(schema).map(escapeText));
  return Object.keys(isPlainMap(written) ? written : {}).filter((key) => !declared.has(key));
}

function matches(path: Path, schema: RJSFSchema, { search, hints }: { search: string; hints: FormHints }): boolean {
  const { label, group = '' } = hintFor(path, schema, hints);
  const text = [path.join('.'), label, group, schema.description ?? ''].join(' ').toLowerCase();
  return search.split(/\s+/).every((word) => text.includes(word));
}

function holdsMatch(
  path: Path,
  part: RJSFSchema,
  form: FormSurroundings,
  root: RJSFSchema,
  seen = new Set<string>(),
): boolean {
  if (part.$ref && seen.has(part.$ref)) return false;
  if (part.$ref) seen.add(part.$ref);
  const schema = part.$ref ? findSchemaDefinition(part.$ref, root) : part;
  const alike = [...branchesOf(schema), ...(schema.allOf ?? []), schema.then, schema.else, schema.items].filter(
    Boolean,
  );
  return (
    Object.entries(schema.properties ?? {}).some(
      ([key, property]) =>
        matches([...path, key], asSchema(property), form) ||
        holdsMatch([...path, key], asSchema(property), form, root, seen),
    ) || alike.some((inner) => holdsMatch(path, asSchema(inner), form, root, seen))
  );
}

/** How many inputs a schema has at first sight, to tell a long form from a short one. */
export function countFields(schema: RJSFSchema): number {
  const properties = Object.values(schema.properties ?? {});
  return Math.max(
    1,
    properties.reduce((sum: number, property) => sum + countFields(asSchema(property)), 0),
  );
}
