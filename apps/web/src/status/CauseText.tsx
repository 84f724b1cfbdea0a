import { Stack, Text } from '@mantine/core';
import type { Cause } from '@slipway/contracts';
import type { ReactNode } from 'react';
import classes from './status.module.css';

export const levelColors: Record<Cause['level'], string> = {
  ok: 'green',
  waiting: 'yellow',
  failing: 'red',
  unknown: 'gray',
};

/** What the cluster said. It may scroll, so the keyboard must reach it. */
export function Message({ text }: { text: string | null }): ReactNode {
  return (
    text && (
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
      <pre className={classes.message} tabIndex={0}>
        {text}
      </pre>
    )
  );
}

export function CauseText({ cause: { level, sentence, next, message } }: { cause: Cause }): ReactNode {
  return (
    <Stack gap={4} style={{ overflowWrap: 'anywhere' }}>
      <Text fw={level === 'unknown' ? undefined : 600}>{sentence}</Text>
      {next && <Text size="sm">{next}</Text>}
      <Message text={message} />
    </Stack>
  );
}
