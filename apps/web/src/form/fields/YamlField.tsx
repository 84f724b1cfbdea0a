import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParameter } from '../form-context';
import { YamlInput } from '../YamlInput';

/** For what no field can show. Its text is YAML as the Release has it, so `{{ }}` is an expression here. */
export function YamlField(): ReactNode {
  const { hint, written, fallback, role, set, showAs } = useParameter();
  return (
    <>
      <YamlInput
        label={hint.label}
        value={written}
        onChange={(value) => {
          // Otherwise the editor could turn into another field under the user's fingers.
          showAs('yaml');
          set(value === undefined && role === 'member' ? null : value);
        }}
      />
      {written === undefined && fallback !== undefined && (
        <Text size="xs" c="dimmed" mt={4}>
          Default: {JSON.stringify(fallback)}
        </Text>
      )}
    </>
  );
}
