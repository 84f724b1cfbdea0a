import { TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';

interface SearchBoxProps extends Omit<TextInputProps, 'value' | 'onChange' | 'label'> {
  label: string;
  value: string | undefined;
  onChange: (value: string | undefined) => unknown;
}

/** A filter whose value lives in the URL. It reports once typing pauses. */
export function SearchBox({ label, value, onChange, ...input }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const report = useDebouncedCallback((text: string) => onChange(text.trim() || undefined), 200);
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={16} aria-hidden />}
      {...input}
      value={typed ?? value ?? ''}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value);
        report(currentTarget.value);
      }}
      onBlur={() => {
        report.flush();
        setTyped(undefined);
      }}
    />
  );
}
