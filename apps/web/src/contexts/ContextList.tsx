import { Badge, Group } from '@mantine/core';
import type { Cluster, Context } from '@slipway/contracts';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { apiPath } from '../api/client';
import { usePagedList } from '../api/queries';
import { isReadOnly } from '../clusters/delivery';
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

export function ContextBadges({ context: { isDefault, abstract, origin } }: { context: Context }): ReactNode {
  if (!isDefault && !abstract && !origin.parked) return null;
  return (
    <Group gap={4}>
      {isDefault && <Badge>Default</Badge>}
      {abstract && <Badge color="gray">Parent only</Badge>}
      {origin.parked && <Badge color="orange">Parked</Badge>}
    </Group>
  );
}

export function ContextList({ cluster: { name: cluster, role, ...routes } }: { cluster: Cluster }): ReactNode {
  const list = usePagedList<Context>(apiPath`/api/clusters/${cluster}/contexts`);
  const canCreate = role === 'platform' && !isReadOnly(routes);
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
      width: 130,
      cell: (context) => <ContextBadges context={context} />,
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
        canCreate && (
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
            {role === 'platform'
              ? 'Slipway has read none from this cluster.'
              : 'This cluster has none that you can read. A platform engineer can create one.'}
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
