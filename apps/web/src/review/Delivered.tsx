import { Group, Stack, Title } from '@mantine/core';
import type { Outcome } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { ChangeRollouts } from '../status/ChangeRollouts';
import { Outcomes } from './Outcomes';

interface DeliveredProps {
  outcomes: Outcome[];
  /** Several, if some clusters were retried. */
  changeIds: string[];
  /** Where to go from here. */
  children: ReactNode;
}

function focusOnArrival(heading: HTMLElement | null): void {
  heading?.focus();
}

/** What follows a Review: the outcome on each cluster, and then the way of each Release to READY. */
export function Delivered({ outcomes, changeIds, children }: DeliveredProps): ReactNode {
  return (
    <Stack gap="sm" maw="44rem">
      <Title order={2} tabIndex={-1} ref={focusOnArrival}>
        {outcomes.some(({ state }) => state === 'pending')
          ? 'The Change is recorded'
          : outcomes.every(({ state }) => state === 'proposed')
            ? 'The Change is proposed'
            : 'The Change is delivered'}
      </Title>
      <Outcomes outcomes={outcomes} />
      {changeIds.map((id) => (
        <ChangeRollouts key={id} changeId={id} />
      ))}
      <Group gap="xs">{children}</Group>
    </Stack>
  );
}
