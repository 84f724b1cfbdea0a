import { Paper } from '@mantine/core';
import type { ReactNode } from 'react';

/** A frame for a diff, which reaches to its edges. */
export function Panel({ children }: { children: ReactNode }): ReactNode {
  return (
    <Paper withBorder style={{ overflow: 'hidden' }}>
      {children}
    </Paper>
  );
}
