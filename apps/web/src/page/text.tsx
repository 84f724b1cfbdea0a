import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A version, path, hash or value. */
export function Mono({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text span ff="monospace" fz="0.78125rem" style={{ overflowWrap: 'anywhere' }}>
      {children}
    </Text>
  );
}

/** A quieter second line. */
export function Note({ children, lineClamp }: { children: ReactNode; lineClamp?: number }): ReactNode {
  return (
    <Text component="div" size="xs" c="dimmed" lineClamp={lineClamp} style={{ overflowWrap: 'anywhere' }}>
      {children}
    </Text>
  );
}
