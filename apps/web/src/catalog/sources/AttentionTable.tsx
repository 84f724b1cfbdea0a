import { Badge, Button, Group, Text } from '@mantine/core';
import type { Attention } from '@slipway/contracts/catalog';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { DataTable, type Column } from '../../page/DataTable';
import { TextLink } from '../../page/links';
import { publish } from '../curation/save';
import { useAction } from '../use-action';

const kinds = {
  waiting: { label: 'Awaits review', color: 'yellow' },
  moved: { label: 'Tag moved', color: 'orange' },
  vanished: { label: 'Tag gone', color: 'red' },
  unlisted: { label: 'Not in the catalog', color: 'blue' },
  refused: { label: 'Refused', color: 'gray' },
};
const shownReleases = 8;

export function AttentionTable({
  items,
  onAdd,
}: {
  items: Attention[];
  onAdd: (repository: string) => void;
}): ReactNode {
  const columns: Column<Attention>[] = [
    { header: 'Package', width: '32%', cell: (item) => <Subject item={item} /> },
    { header: 'What', width: 150, cell: ({ kind }) => <Badge color={kinds[kind].color}>{kinds[kind].label}</Badge> },
    { header: 'Why', cell: (item) => <Reason item={item} /> },
    { header: 'Action', cell: (item) => <Action item={item} onAdd={onAdd} /> },
  ];
  return (
    <DataTable
      label="To look at"
      columns={columns}
      rows={items}
      rowKey={(row) => `${row.kind} ${row.repository}:${row.tag}`}
    />
  );
}

function Subject({ item: { kind, repository, tag } }: { item: Attention }): ReactNode {
  const name = tag ? `${repository}:${tag}` : repository;
  return (
    <Text component="div" size="sm" ff="monospace" style={{ overflowWrap: 'anywhere' }}>
      {kind === 'refused' || kind === 'unlisted' ? (
        name
      ) : (
        <TextLink to="/catalog/$" params={{ _splat: repository }} search={tag ? { tag, tab: 'versions' } : {}}>
          {name}
        </TextLink>
      )}
    </Text>
  );
}

function Reason({ item: { reason, releases, repository } }: { item: Attention }): ReactNode {
  return (
    <>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {reason}
      </Text>
      <Group gap="0 0.75rem" fz="xs">
        {releases.slice(0, shownReleases).map(({ cluster, namespace, name }) => (
          <TextLink
            key={`${cluster}/${namespace}/${name}`}
            to="/releases/$cluster/$namespace/$name"
            params={{ cluster, namespace, name }}
          >
            {cluster}/{namespace}/{name}
          </TextLink>
        ))}
        {releases.length > shownReleases && (
          <TextLink to="/releases" search={{ repository }}>
            and more
          </TextLink>
        )}
      </Group>
    </>
  );
}

function Action({ item, onAdd }: { item: Attention; onAdd: (repository: string) => void }): ReactNode {
  const { kind, repository, tag, digest } = item;
  const review = useAction(() => publish(repository, tag && digest ? { tag, digest } : undefined));
  const accept = useAction(() => api.post('/api/catalog/accepted-moves', { repository, tag, digest }));
  const button = (label: string, onClick: () => void, loading = false): ReactNode => (
    <Button size="compact-xs" variant="default" loading={loading} onClick={onClick}>
      {label}
    </Button>
  );
  if (kind === 'waiting') return button('Publish', () => review.mutate(), review.isPending);
  if (kind === 'moved') return button('Accept', () => accept.mutate(), accept.isPending);
  return kind === 'unlisted' && button('Add', () => onAdd(repository));
}
