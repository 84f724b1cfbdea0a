import { Select, Stack } from '@mantine/core';
import type { FieldProps, RJSFSchema } from '@rjsf/utils';
import { isPlainMap, sameValue, valueAt, type Plain } from '@slipway/kubocd/editing';
import { useState, type ReactNode } from 'react';
import { useParameter } from '../form-context';
import { labelOf } from '../hints';
import { Parameter } from '../Parameter';
import { declaredKeys } from '../places';
import { blankValue, branchesOf, pinnedValues, resolve, typesOf, withBranch } from '../schemas';
import { detach } from '../validator';
import { effectiveValue, refusals, shownText } from '../values';
import { longListProps } from '../widgets/ChoiceWidgets';

const typeNames: Record<string, string> = {
  string: 'Text',
  integer: 'Whole number',
  boolean: 'Yes or no',
  array: 'List',
  object: 'Map',
};

/** `oneOf` and `anyOf`: a choice of branch, and below it the fields of that branch. */
export function OneOfField({ registry, fieldPathId }: FieldProps): ReactNode {
  const { kind: _, set, showAs: __, shownAs: ___, ...place } = useParameter();
  const { schema, hint, written, fallback, role } = place;
  const [picked, setPicked] = useState<number>();
  const value = effectiveValue(written, fallback);
  const branches = branchesOf(schema).map((branch) => resolve(branch, value, registry.schemaUtils));
  const scores = branches.map((branch) => fit(branch, value));
  const best = Math.max(...scores);
  // The user's choice stands until the value says otherwise, as after an edit of the YAML.
  const index =
    picked !== undefined && scores[picked] === best ? picked : value === undefined ? -1 : scores.indexOf(best);
  if (index >= 0 && index !== picked) setPicked(index);
  const current = branches[index];

  function choose(next: number): void {
    const branch = branches[next] ?? {};
    const merged = withBranch(schema, branch);
    setPicked(next);
    if (branch.type === 'null') return set(null);
    const canBeLeftOut = role === 'property' && fit(branch, fallback) > -Infinity;
    if (!typesOf(merged).includes('object')) return set(canBeLeftOut ? undefined : blankValue(merged));
    const dropped = new Set(branches.flatMap(declaredKeys));
    for (const key of declaredKeys(merged)) dropped.delete(key);
    const kept = Object.entries(isPlainMap(written) ? written : {}).filter(([key]) => !dropped.has(key));
    const pinned = Object.entries(pinnedValues(branch)).filter(
      ([key, pin]) => !sameValue(valueAt(fallback, [key]), pin),
    );
    const entries = [...kept.filter(([key]) => !Object.hasOwn(pinnedValues(branch), key)), ...pinned];
    set(entries.length === 0 && canBeLeftOut ? undefined : Object.fromEntries(entries));
  }

  const shown = current && withBranch(schema, current);
  // Validating the whole reports what every other branch dislikes too.
  const own = shown ? refusals(detach(shown, registry.rootSchema), written, fallback, place.path) : [];
  const problems = [
    ...own,
    ...place.problems.filter(({ path, keyword }) =>
      path.length > place.path.length ? !keyword : own.length === 0 && keyword === 'oneOf',
    ),
  ];
  return (
    <Stack gap={6}>
      <Select
        id={fieldPathId.$id}
        {...longListProps}
        aria-label={hint.label || 'Variant'}
        placeholder="Choose one"
        data={branches.map((branch, i) => ({ value: String(i), label: nameOf(branch, i) }))}
        value={current ? String(index) : null}
        onChange={(next) => next !== null && choose(Number(next))}
      />
      {shown && shown.type !== 'null' && (
        <Parameter
          key={index}
          place={{
            ...place,
            schema: shown,
            problems,
            role: 'branch',
            hint: { ...hint, label: hint.label && `${hint.label} value` },
          }}
          registry={registry}
        />
      )}
    </Stack>
  );
}

/** How well a value, which may be half filled in, suits a branch. */
function fit(branch: RJSFSchema, value: Plain | undefined): number {
  if (value === undefined) return 0;
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  const allowed = [branch.type ?? typesOf(branch)].flat().map((each) => (each === 'integer' ? 'number' : each));
  if (allowed.length > 0 && !allowed.includes(type)) return -Infinity;
  if (!isPlainMap(value)) return 0;
  const pins = Object.entries(pinnedValues(branch)).filter(([key]) => Object.hasOwn(value, key));
  if (pins.some(([key, pin]) => !sameValue(value[key], pin))) return -1;
  return declaredKeys(branch).filter((key) => Object.hasOwn(value, key)).length;
}

function nameOf(branch: RJSFSchema, index: number): string {
  const [pin] = Object.values(pinnedValues(branch));
  const keys = (branch.required ?? declaredKeys(branch)).slice(0, 3).map(labelOf).join(', ');
  const type = [branch.type ?? ''].flat()[0] ?? '';
  return branch.title || shownText(pin) || keys || typeNames[type] || labelOf(type) || `Variant ${index + 1}`;
}
