import { Text } from '@mantine/core';
import { readPath, sameValue, writeDocument, YamlTextError, type Plain } from '@slipway/kubocd/editing';
import { useState, type ReactNode } from 'react';
import { CodeView } from '../code/CodeView';

interface YamlInputProps {
  label: string;
  value: Plain | undefined;
  /** Gets undefined for an empty text. Without it the input is read-only. */
  onChange?: (value: Plain | undefined) => void;
}

/** A value typed as YAML. The typed text stays as it is until the value changes elsewhere. */
export function YamlInput({ label, value, onChange }: YamlInputProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; value: Plain | undefined; error?: YamlTextError }>();
  const current = typed && sameValue(typed.value ?? null, value ?? null) ? typed : undefined;

  function change(text: string): void {
    try {
      const read = text.trim() === '' ? undefined : readPath(text);
      setTyped({ text, value: read });
      onChange?.(read);
    } catch (error) {
      if (!(error instanceof YamlTextError)) throw error;
      setTyped({ text, value, error });
    }
  }

  return (
    <>
      <CodeView
        label={`${label} as YAML`}
        value={current?.text ?? (value === undefined ? '' : writeDocument(value))}
        errorLine={current?.error?.line}
        maxHeight="18rem"
        onChange={onChange && change}
      />
      {current?.error && (
        <Text size="xs" c="red" mt={4} role="alert">
          {current.error.message} The Release keeps the last text that could be read.
        </Text>
      )}
    </>
  );
}
