import { Text } from '@mantine/core';
import type { FieldProps, Registry } from '@rjsf/utils';
import { Fragment, type ReactNode } from 'react';
import { useParameter, useSurroundings, type Place } from '../form-context';
import classes from '../form.module.css';
import { Parameter } from '../Parameter';
import { declaredKeys, furtherKeys, isRevealed, propertiesOf } from '../places';
import { Fold } from '../Fold';
import { Entries } from './Entries';

/** The properties that the schema lists, by group with the advanced ones folded, and then any further keys. */
export function ObjectField({ registry, fieldPathId }: FieldProps): ReactNode {
  const parameter = useParameter();
  const form = useSurroundings();
  const { schema, role } = parameter;
  const properties = propertiesOf(parameter, form, registry.rootSchema);
  const isFolded = ({ hint, isRequired }: Place): boolean => Boolean(hint.advanced) && !isRequired;
  const folded = properties.filter(isFolded);
  const isFiltered = form.search !== '' || form.onlySet !== undefined;
  const isMap = declaredKeys(schema).length === 0;
  const isOpen = Boolean(schema.patternProperties ?? schema.additionalProperties ?? isMap);
  const canAdd = isOpen && (isMap || !isFiltered);
  return (
    <>
      <Groups places={properties.filter((place) => !isFolded(place))} registry={registry} />
      {folded.length > 0 && (
        <Fold
          title="More parameters"
          note={folded.length}
          isOpenAtFirst={false}
          isSet={folded.some(({ written }) => written !== undefined)}
          opensFor={
            (folded.some((place) => isRevealed(place, form)) && form.revealed) ||
            isFiltered ||
            folded.some(({ written, problems }) => written !== undefined || problems.length > 0)
          }
        >
          <Groups places={folded} registry={registry} />
        </Fold>
      )}
      {(canAdd || furtherKeys(parameter).length > 0) && (
        <Entries id={fieldPathId.$id} canAdd={canAdd} registry={registry} />
      )}
      {role === 'root' && isFiltered && properties.length === 0 && (
        <Text size="sm" c="dimmed" py="sm">
          {form.search ? 'No parameter matches.' : 'No parameter is set: the Package’s defaults apply.'}
        </Text>
      )}
    </>
  );
}

function Groups({ places, registry }: { places: Place[]; registry: Registry }): ReactNode {
  // Ungrouped fields come first, or they would seem to belong to the heading above them.
  const ranked = places.toSorted((a, b) => Number(b.isRequired) - Number(a.isRequired));
  const names = new Set([undefined, ...ranked.map(({ hint }) => hint.group)]);
  return (
    <div className={classes.rows}>
      {[...names].map((name) => (
        <Fragment key={name ?? ''}>
          {name && <h3 className={classes.group}>{name}</h3>}
          {places
            .filter(({ hint }) => hint.group === name)
            .map((place) => (
              <Parameter key={place.path.at(-1)} place={place} registry={registry} />
            ))}
        </Fragment>
      ))}
    </div>
  );
}
