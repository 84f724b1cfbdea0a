import { Badge, Button, Group, Modal, Progress, Stack, Switch, Text } from '@mantine/core';
import type { Source } from '@slipway/contracts/catalog';
import { useState, type ReactNode } from 'react';
import { api, apiPath } from '../../api/client';
import { DataTable, type Column } from '../../page/DataTable';
import { Time } from '../../page/Time';
import { useAction } from '../use-action';

const columns: Column<Source>[] = [
  {
    header: 'Source',
    cell: ({ address, kind, origin, isLayout }) => (
      <>
        <Text size="sm" ff="monospace" fw={500} style={{ overflowWrap: 'anywhere' }}>
          {kind === 'prefix' ? `${address}/*` : address}
        </Text>
        <Text size="xs" c="dimmed">
          {isLayout ? 'Layout folder' : 'Registry'}, {origin === 'config' ? 'from slipway.yaml' : 'added here'}
        </Text>
      </>
    ),
  },
  { header: 'Packages', cell: ({ packageCount }) => packageCount },
  { header: 'Last scan', width: '32%', cell: ({ scan }) => <ScanState scan={scan} /> },
  { header: 'Review first', cell: (source) => <ReviewSwitch source={source} /> },
  { header: 'Actions', cell: (source) => <SourceActions source={source} /> },
];

export function SourceTable({ sources }: { sources: Source[] }): ReactNode {
  return <DataTable label="Sources" columns={columns} rows={sources} rowKey={({ id }) => id} />;
}

function ScanState({ scan }: { scan: Source['scan'] }): ReactNode {
  if (scan.state === 'queued') return <Badge color="blue">Queued</Badge>;
  if (scan.state === 'running') {
    return (
      <Stack gap={4}>
        <Text size="xs">{scan.total > 0 ? `Reading ${scan.done} of ${scan.total} versions` : 'Listing tags'}</Text>
        <Progress aria-label="Scan progress" size="sm" animated value={(100 * scan.done) / Math.max(scan.total, 1)} />
      </Stack>
    );
  }
  return (
    <>
      <Group gap="xs">
        <Badge color={scan.error ? 'red' : 'green'}>{scan.error ? 'Failed' : 'Up to date'}</Badge>
        {scan.finishedAt && <Time value={scan.finishedAt} />}
      </Group>
      {scan.error && (
        <Text size="xs" c="red" mt={4} style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
          {scan.error}
        </Text>
      )}
    </>
  );
}

function ReviewSwitch({ source }: { source: Source }): ReactNode {
  const change = useAction((review: boolean) => api.patch(apiPath`/api/catalog/sources/${source.id}`, { review }));
  return (
    <Switch
      aria-label={`New Packages and versions of ${source.address} wait for review`}
      description={source.reviewIsConfigured && 'Set in slipway.yaml'}
      disabled={source.reviewIsConfigured}
      checked={change.isPending ? change.variables : source.review}
      onChange={({ currentTarget }) => change.mutate(currentTarget.checked)}
    />
  );
}

function SourceActions({ source }: { source: Source }): ReactNode {
  const [asking, setAsking] = useState(false);
  const path = apiPath`/api/catalog/sources/${source.id}`;
  const scan = useAction(() => api.post(`${path}/scan`));
  const remove = useAction(() => api.delete(path));
  return (
    <Group gap={6} wrap="nowrap">
      <Button size="compact-xs" variant="default" disabled={source.scan.state !== 'idle'} onClick={() => scan.mutate()}>
        Scan now
      </Button>
      {source.origin === 'browser' && (
        <Button size="compact-xs" variant="subtle" color="red" onClick={() => setAsking(true)}>
          Remove
        </Button>
      )}
      <Modal opened={asking} onClose={() => setAsking(false)} title={`Remove ${source.address}?`}>
        <Text mb="md">
          Its Packages leave the catalog. Their Releases keep running, but cannot be previewed. Their curation is kept
          for when they come back.
        </Text>
        <Group justify="flex-end">
          <Button color="red" loading={remove.isPending} onClick={() => remove.mutate()}>
            Remove source
          </Button>
        </Group>
      </Modal>
    </Group>
  );
}
