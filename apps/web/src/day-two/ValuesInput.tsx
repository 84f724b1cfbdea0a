import { Input } from '@mantine/core';
import { isPlainMap, readPath, type PlainMap } from '@slipway/kubocd/editing';
import type { ReactNode } from 'react';
import { CodeView } from '../code/CodeView';

interface ValuesInputProps {
  label: string;
  description: string;
  value: string;
  onChange: (text: string) => void;
}

/** A form field for a YAML map. */
export function ValuesInput({ label, description, value, onChange }: ValuesInputProps): ReactNode {
  return (
    <Input.Wrapper label={label} labelElement="div" description={description} descriptionProps={{ mb: 5 }}>
      <CodeView label={label} value={value} onChange={onChange} />
    </Input.Wrapper>
  );
}

export function readValues(text: string): PlainMap {
  const values = readPath(text) ?? {};
  if (!isPlainMap(values)) throw new Error('Write the values as a map, with one “key: value” on each line.');
  return values;
}
