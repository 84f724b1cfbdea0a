import { Stack, Text } from '@mantine/core';
import type { ChangeRollout } from '@slipway/contracts';
import { useInterval } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { apiPath } from '../api/client';
import { usePagedList } from '../api/queries';
import { Paged } from '../page/Paged';
import { recheckInterval } from './queries';
import { RolloutCard } from './RolloutCard';
import { useLiveUpdates } from './use-live-updates';

/** Follows the Releases of a Change, live, from its delivery to READY. */
export function ChangeRollouts({ changeId }: { changeId: string }): ReactNode {
  useLiveUpdates();
  const list = usePagedList<ChangeRollout>(apiPath`/api/changes/${changeId}/rollouts`, { limit: 10 });
  const isWaiting = list.data?.some(({ rollout }) => rollout.cause.level === 'waiting');
  useInterval(() => isWaiting && void list.refetch(), recheckInterval, { autoInvoke: true });
  return (
    <Paged list={list} empty={null}>
      {(items) => (
        <Stack component="section" aria-label="Rollout" gap={6}>
          {items.map(({ cluster, namespace, name, rollout }) => (
            <RolloutCard
              key={`${cluster}/${namespace}/${name}`}
              rollout={rollout}
              title={
                <Text size="sm" fw={500} style={{ overflowWrap: 'anywhere' }}>
                  {namespace}/{name} on {cluster}
                </Text>
              }
            />
          ))}
        </Stack>
      )}
    </Paged>
  );
}
