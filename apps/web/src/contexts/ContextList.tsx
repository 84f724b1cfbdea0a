import { Badge, Group } from '@mantine/core';
import type { Cluster, Context } from '@slipway/contracts';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { apiPath } from '../api/client';
import { usePagedList } from '../api/queries';
import { DataTable, type Column } from '../page/DataTable';
import { ButtonLink, TextLink } from '../page/links';
import { Paged } from '../page/Paged';
import { Section } from '../page/Section';
import { EmptyState } from '../page/states';
import { Note } from '../page/text';

export function ContextLink(params: { cluster: string; namespace: string; name: string }): ReactNode {
  return (
    <TextLink to="/clusters/$cluster/contexts/$namespace/$name" params={params}>
      {params.namespace}/{params.name}
    </TextLink>
  );
}

export function ContextBadges({ context }: { context: Context }): ReactNode {
  return (
    <>
      {context.isDefault && <Badge>Default</Badge>}
      {context.abstract && <Badge color="gray">Parent only</Badge>}
      {context.origin.parked && <Badge color="orange">Parked</Badge>}
    </>
  );
}

export function ContextList({ cluster: { name: cluster, role } }: { cluster: Cluster }): ReactNode {
  const list = usePagedList<Context>(apiPath`/api/clusters/${cluster}/contexts`);
  const columns: Column<Context>[] = [
    {
      header: 'Context',
      cell: ({ namespace, name, description }) => (
        <>
          <ContextLink cluster={cluster} namespace={namespace} name={name} />
          <Note>{description}</Note>
        </>
      ),
    },
    {
      header: 'Use',
      cell: (context) => (
        <Group gap={4}>
          <ContextBadges context={context} />
        </Group>
      ),
    },
    {
      header: 'Built on',
      cell: ({ parents }) =>
        parents.length > 0 && (
          <Group gap="xs">
            {parents.map((parent) => (
              <ContextLink key={keyOf(parent)} cluster={cluster} {...parent} />
            ))}
          </Group>
        ),
    },
  ];
  return (
    <Section
      title="Contexts"
      description="Facts about the place, such as its domain, that Packages read."
      actions={
        role === 'platform' && (
          <ButtonLink
            to="/clusters/$cluster/contexts/new"
            params={{ cluster }}
            size="xs"
            leftSection={<IconPlus size={14} aria-hidden />}
          >
            New Context
          </ButtonLink>
        )
      }
    >
      <Paged
        list={list}
        empty={
          <EmptyState title="No Contexts">
            This cluster has none that you can read. A platform engineer can create one.
          </EmptyState>
        }
      >
        {(contexts) => <DataTable label="Contexts" columns={columns} rows={contexts} rowKey={keyOf} />}
      </Paged>
    </Section>
  );
}

function keyOf({ namespace, name }: Context['parents'][number]): string {
  return `${namespace}/${name}`;
}
