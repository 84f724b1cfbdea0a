import { deepEquals, type Registry } from '@rjsf/utils';
import type { Plain } from '@slipway/kubocd/editing';
import { memo, useId, useState, type ReactNode } from 'react';
import { ParameterContext, useSurroundings, type CurrentParameter, type Place } from './form-context';
import { kindOf, uiSchemaFor } from './kinds';
import { resolve } from './schemas';
import { effectiveValue } from './values';

interface ParameterProps {
  place: Place;
  registry: Registry;
}

const ignore = (): void => undefined;

/**
 * Hands one parameter to rjsf. Its changes go straight to the draft by path and never through rjsf's own form data,
 * which would write defaults and could not tell a cleared text from an absent one.
 */
export const Parameter = memo(
  function Parameter({ place, registry }: ParameterProps): ReactNode {
    const { onChange, secretPaths } = useSurroundings();
    const [shownAs, showAs] = useState<CurrentParameter['shownAs']>();
    const id = useId();
    const schema = resolve(place.schema, effectiveValue(place.written, place.fallback), registry.schemaUtils);
    const kind = shownAs === 'yaml' || shownAs === 'expression' ? shownAs : kindOf({ ...place, schema }, secretPaths);
    const set = (value: Plain | undefined): void => onChange(place.path, value, place.keep);
    const { SchemaField } = registry.fields;
    if (!SchemaField) return null;
    return (
      <ParameterContext value={{ ...place, schema, kind, set, shownAs, showAs }}>
        <SchemaField
          name={place.hint.label}
          // All that rjsf needs of a resolved schema. The fields read the rest from the context above.
          schema={{ type: 'string', title: place.hint.label, description: schema.description }}
          uiSchema={uiSchemaFor(kind)}
          fieldPathId={{ $id: id, path: [...place.path] }}
          formData={place.written}
          required={place.isRequired}
          registry={registry}
          onChange={set}
          onBlur={ignore}
          onFocus={ignore}
        />
      </ParameterContext>
    );
  },
  (a, b) => a.registry === b.registry && deepEquals(a.place, b.place),
);
