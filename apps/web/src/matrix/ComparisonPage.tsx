import { Alert, Badge, Group, NativeSelect, Stack, Text } from '@mantine/core';
import type { ClusterComparison, ValueDifference } from '@slipway/contracts/matrix';
import { formatPath } from '@slipway/kubocd';
import { differencesOf, type Difference } from '@slipway/kubocd/promotion';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { apiPath } from '../api/client';
import { useApi } from '../api/queries';
import { useClusters } from '../clusters/queries';
import { DataTable, type Column } from '../page/DataTable';
import { ButtonLink, TextLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { Section } from '../page/Section';
import { EmptyState, Loaded } from '../page/states';
import { Mono, Note } from '../page/text';
import { releaseParams } from '../releases/reference';
import { DifferenceName, keyOfDifference, sideColumns, WhyItStays } from './differences';

const route = getRouteApi('/matrix/$namespace/$name');

export function ComparisonPage(): ReactNode {
  const { namespace, name } = route.useParams();
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const { baseline, cluster } = search;
  const isChosen = Boolean(baseline && cluster && baseline !== cluster);
  const query = useApi<ClusterComparison>(apiPath`/api/matrix/${namespace}/${name}`, search, { enabled: isChosen });
  const clusters = useClusters().data?.map((entry) => entry.name) ?? [];
  const select = (side: keyof typeof search, label: string): ReactNode => (
    <NativeSelect
      label={label}
      w="14rem"
      data={[{ value: '', label: 'Choose a cluster', disabled: true }, ...clusters]}
      value={search[side] ?? ''}
      onChange={({ currentTarget }) =>
        void navigate({ search: { ...search, [side]: currentTarget.value }, replace: true })
      }
    />
  );
  return (
    <>
      <PageHeader
        title={`Compare ${name}`}
        description={`In the namespace ${namespace}`}
        trail={[
          <TextLink key="all" to="/matrix" search={{ baseline }}>
            Matrix
          </TextLink>,
        ]}
        actions={
          query.data?.baseline &&
          query.data.other?.canEdit &&
          isChosen && (
            <ButtonLink
              to="/releases/$cluster/$namespace/$name/promote"
              params={releaseParams(query.data.baseline)}
              search={{ to: cluster }}
              data-wraps
            >
              Promote {baseline} to {cluster}
            </ButtonLink>
          )
        }
      />
      <Group gap="xs" mb="lg">
        {select('baseline', 'Baseline')}
        {select('cluster', 'Compared cluster')}
      </Group>
      {isChosen ? (
        <Loaded query={query}>{(comparison) => <Differences comparison={comparison} />}</Loaded>
      ) : (
        <EmptyState title="Choose two different clusters" />
      )}
    </>
  );
}

function Differences({
  comparison: { baseline, other, values, valuesFailure },
}: {
  comparison: ClusterComparison;
}): ReactNode {
  const search = route.useSearch();
  if (!baseline || !other) {
    return (
      <EmptyState title={`It is not deployed on ${baseline ? search.cluster : search.baseline}`}>
        Choose another cluster.
      </EmptyState>
    );
  }
  const sides = sideColumns(baseline.cluster, other.cluster);
  const differences = differencesOf(baseline.document, other.document);
  const releaseColumns: Column<Difference>[] = [
    { header: 'Field', cell: (difference) => <DifferenceName difference={difference} /> },
    ...sides,
    {
      header: 'Why',
      width: '19%',
      cell: ({ stays }) => (stays ? <WhyItStays stays={stays} /> : <Badge color="yellow">Unexplained</Badge>),
    },
  ];
  const valueColumns: Column<ValueDifference>[] = [
    {
      header: 'Value',
      cell: ({ path: [module, ...path] }) => (
        <>
          <Mono>{formatPath(path)}</Mono>
          {module !== 'noname' && <Note>Module {module}</Note>}
        </>
      ),
    },
    ...sides,
    {
      header: 'Comes from',
      width: '19%',
      cell: ({ cause }) => (cause === 'context' ? "The cluster's Context" : 'Version or parameters'),
    },
  ];
  return (
    <Stack gap="lg">
      <Section
        title="Version and parameters"
        description="A difference is deliberate if it is a secret, or marked as local with a reason."
      >
        {differences.length > 0 ? (
          <DataTable
            label="Version and parameters"
            columns={releaseColumns}
            rows={differences}
            rowKey={keyOfDifference}
          />
        ) : (
          <Text>The two Releases ask for the same.</Text>
        )}
      </Section>
      <Section title="Rendered values" description="What each cluster's charts get, after defaults and Contexts.">
        {valuesFailure && (
          <Alert color="yellow" title="They cannot be compared">
            {valuesFailure}
          </Alert>
        )}
        {values.length > 0 && (
          <DataTable label="Rendered values" columns={valueColumns} rows={values} rowKey={keyOfDifference} />
        )}
        {!valuesFailure && values.length === 0 && <Text>The values are the same.</Text>}
      </Section>
    </Stack>
  );
}
