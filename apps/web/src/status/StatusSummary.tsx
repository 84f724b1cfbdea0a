import { Alert, Box, Button, Skeleton, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { Reconciled, Release, ReleaseStatus } from '@slipway/contracts';
import { IconRefresh } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { ErrorState } from '../page/states';
import { Time } from '../page/Time';
import { releasePath } from '../releases/reference';
import { useStatus, useWorkloads } from './queries';
import { RolloutCard } from './RolloutCard';

/** The top of a Release's page: how far it has come, why, and what to do next. */
export function StatusSummary({ release }: { release: Release }): ReactNode {
  const query = useStatus(release);
  const status = query.data;
  const podCause = useWorkloads(release, status)?.data?.cause;
  const reconcile = useMutation({
    mutationFn: () => api.post<Reconciled>(`${releasePath(release)}/reconcile`),
    onSuccess: ({ objects }) =>
      notifications.show({ title: 'Flux was asked to reconcile', message: objects.join(', ') }),
  });
  // The card's room is held, or the tabs below would move away under the pointer.
  if (!status)
    return (
      <Box mb="md">
        {query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <Skeleton h={77} />}
      </Box>
    );

  // A wrong image should read as a wrong image, and not as the timeout that Helm makes of it.
  const cause = podCause?.level === 'failing' ? podCause : status.cause;
  const isBehind = status.rollout.steps.at(-1)?.state === 'ahead';
  const steps = status.rollout.steps.map((step) =>
    !isBehind && step.state === 'waiting' && cause.level === 'failing' ? { ...step, state: 'stuck' as const } : step,
  );
  const action = status.canReconcile && (
    <Button
      variant="default"
      size="compact-sm"
      leftSection={<IconRefresh size={14} aria-hidden />}
      loading={reconcile.isPending}
      onClick={() => reconcile.mutate()}
    >
      Reconcile now
    </Button>
  );
  return (
    <Stack component="section" aria-label="Status" gap="xs" mb="md">
      <Staleness stale={status.stale} />
      <RolloutCard rollout={isBehind ? status.rollout : { steps, cause }} action={action}>
        {isBehind && release.inCluster && (
          <Text size="sm" c="dimmed">
            Meanwhile, in the cluster: {cause.sentence}
          </Text>
        )}
      </RolloutCard>
      {reconcile.error && <ErrorState error={reconcile.error} />}
    </Stack>
  );
}

function Staleness({ stale }: Pick<ReleaseStatus, 'stale'>): ReactNode {
  return (
    stale && (
      <Alert color="orange" title="This is the last known state" style={{ overflowWrap: 'anywhere' }}>
        {stale.reason}{' '}
        {stale.since && (
          <>
            (last contact: <Time value={stale.since} />)
          </>
        )}
      </Alert>
    )
  );
}
