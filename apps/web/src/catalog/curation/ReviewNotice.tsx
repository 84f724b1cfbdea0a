import { Alert, Button, Group, Text } from '@mantine/core';
import type { PackageDetail, VersionSummary } from '@slipway/contracts/catalog';
import type { ReactNode } from 'react';
import { publish } from './save';
import { useAction } from '../use-action';

/** For a curator, on a Package or a version that waits for them. */
export function ReviewNotice({ item, version }: { item: PackageDetail; version?: VersionSummary }): ReactNode {
  const isNew = item.visibility === 'waiting';
  const review = useAction(() => publish(item.repository, isNew ? undefined : version));
  if (!isNew && version?.state !== 'waiting') return null;
  return (
    <Alert color="yellow" mb="md" py="xs">
      <Group justify="space-between" gap="xs">
        <Text size="sm">Developers do not see this {isNew ? 'Package' : 'version'} until you publish it.</Text>
        <Button size="xs" variant="default" loading={review.isPending} onClick={() => review.mutate()}>
          Publish
        </Button>
      </Group>
    </Alert>
  );
}
