import { Anchor, Badge, Code, Group, Paper, Stack, Text } from '@mantine/core';
import type { Outcome } from '@slipway/contracts';
import type { ReactNode } from 'react';

export function hasFailed({ state }: Outcome): boolean {
  return state === 'failed' || state === 'conflict';
}

const states = {
  pending: ['gray', 'Still being delivered'],
  delivered: ['green', 'Delivered'],
  proposed: ['blue', 'Pull request open'],
  conflict: ['orange', 'Conflict'],
  failed: ['red', 'Failed'],
} as const;

/** What became of a Change on each cluster. */
export function Outcomes({ outcomes }: { outcomes: Outcome[] }): ReactNode {
  return (
    <Stack component="ul" aria-label="Outcomes" gap={6} m={0} p={0}>
      {outcomes.map(({ cluster, route, state, commit, pullRequest, cause }) => (
        <Paper key={cluster} component="li" withBorder px="sm" py="xs">
          <Group gap="xs">
            <Text fw={600} style={{ overflowWrap: 'anywhere' }}>
              {cluster}
            </Text>
            <Badge color={states[state][0]}>
              {state === 'delivered' ? (route === 'apply' ? 'Applied' : 'Committed') : states[state][1]}
            </Badge>
            {commit && <Code>{commit.slice(0, 10)}</Code>}
            {pullRequest && /^https?:/.test(pullRequest) && (
              <Anchor href={pullRequest} target="_blank" rel="noreferrer" size="sm">
                Open the pull request
              </Anchor>
            )}
          </Group>
          {cause && (
            <Text size="sm" mt={4} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
              {cause}
            </Text>
          )}
        </Paper>
      ))}
    </Stack>
  );
}
