import { Badge, Button, Checkbox, Group, Select, Text } from '@mantine/core';
import type { PackageDetail, Usage, VersionSummary } from '@slipway/contracts/catalog';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { usePagedList } from '../../api/queries';
import { DataTable, type Column } from '../../page/DataTable';
import { TextLink } from '../../page/links';
import { Paged } from '../../page/Paged';
import { Section } from '../../page/Section';
import { EmptyState, Loading } from '../../page/states';
import { VersionBadges } from '../badges';
import { counted, whyUnusable } from '../wording';

const Upgrade = lazy(async () => ({ default: (await import('./Upgrade')).Upgrade }));

const keyOf = ({ cluster, namespace, name }: Usage): string => `${cluster}/${namespace}/${name}`;

export function WhereItRuns({ item, versions }: { item: PackageDetail; versions: VersionSummary[] }): ReactNode {
  const list = usePagedList<Usage>('/api/package/releases', { repository: item.repository, limit: 200 });
  const [target, setTarget] = useState(item.defaultTag);
  const [ticked, setTicked] = useState<string[]>([]);
  const [upgrading, setUpgrading] = useState<Usage[]>();

  const canMove = (usage: Usage): boolean => usage.canEdit && usage.tag !== target;
  const chosen = (list.data ?? []).filter((usage) => canMove(usage) && ticked.includes(keyOf(usage)));
  const tags = versions.map(({ tag }) => tag);
  const isBehind = (usage: Usage): boolean => target !== null && tags.indexOf(usage.tag) > tags.indexOf(target);
  const behind = (list.data ?? []).filter((usage) => canMove(usage) && isBehind(usage));
  const mayEdit = list.data?.some(({ canEdit }) => canEdit);

  if (upgrading && target) {
    return (
      <Suspense fallback={<Loading />}>
        <Upgrade name={item.name} releases={upgrading} tag={target} onBack={() => setUpgrading(undefined)} />
      </Suspense>
    );
  }

  const columns: Column<Usage>[] = [
    {
      header: 'Release',
      cell: (usage) => (
        <Group gap="sm" wrap="nowrap">
          {mayEdit && (
            <Checkbox
              size="xs"
              aria-label={`Choose ${keyOf(usage)}`}
              disabled={!canMove(usage)}
              checked={chosen.includes(usage)}
              onChange={({ currentTarget: { checked } }) =>
                setTicked(checked ? [...ticked, keyOf(usage)] : ticked.filter((key) => key !== keyOf(usage)))
              }
            />
          )}
          <TextLink to="/releases/$cluster/$namespace/$name" params={usage} fw={500}>
            {usage.name}
          </TextLink>
        </Group>
      ),
    },
    {
      header: 'Cluster',
      cell: ({ cluster }) => (
        <TextLink to="/clusters/$cluster" params={{ cluster }}>
          {cluster}
        </TextLink>
      ),
    },
    { header: 'Namespace', cell: ({ namespace }) => namespace },
    {
      header: 'Version',
      cell: (usage) => {
        const version = versions.find(({ tag }) => tag === usage.tag);
        return (
          <Group gap="xs">
            <Text span size="sm" ff="monospace">
              {usage.tag}
            </Text>
            {version ? <VersionBadges version={version} /> : <Badge color="red">Not in the catalog</Badge>}
            {isBehind(usage) && <Badge color="blue">Behind {target}</Badge>}
          </Group>
        );
      },
    },
  ];

  const actions = mayEdit && (
    <>
      <Button variant="subtle" disabled={behind.length === 0} onClick={() => setTicked(behind.map(keyOf))}>
        {list.hasNextPage ? 'Choose those listed that are behind' : 'Choose all that are behind'}
      </Button>
      <Select
        aria-label="Upgrade to"
        w={150}
        searchable
        limit={100}
        allowDeselect={false}
        data={versions.filter((version) => !whyUnusable(version)).map(({ tag }) => tag)}
        value={target}
        onChange={setTarget}
      />
      <Button disabled={chosen.length === 0 || !target} onClick={() => setUpgrading(chosen)}>
        Upgrade{chosen.length > 0 && ` ${counted(chosen.length, 'Release')}`}
      </Button>
    </>
  );

  return (
    <Section title="Releases" description={mayEdit && 'Choose some to upgrade them in one Change.'} actions={actions}>
      <Paged
        list={list}
        empty={<EmptyState title="It runs nowhere yet">No Release that you may see uses this Package.</EmptyState>}
      >
        {(rows) => <DataTable label="Releases" columns={columns} rows={rows} rowKey={keyOf} />}
      </Paged>
    </Section>
  );
}
