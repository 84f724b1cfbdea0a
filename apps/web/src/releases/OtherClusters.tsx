import type { Release } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { useWholeList } from '../api/queries';
import { DataTable, type Column } from '../page/DataTable';
import { ButtonLink, TextLink } from '../page/links';
import { Section } from '../page/Section';
import { Mono } from '../page/text';
import { releaseParams, releasePath } from './reference';
import { StatusBadge } from './StatusBadge';

const columns: Column<Release>[] = [
  {
    header: 'Cluster',
    cell: (release) => (
      <TextLink to="/releases/$cluster/$namespace/$name" params={releaseParams(release)}>
        {release.cluster}
      </TextLink>
    ),
  },
  { header: 'Version', isName: true, cell: (release) => <Mono>{release.tag}</Mono> },
  { header: 'Status', cell: (release) => <StatusBadge release={release} /> },
];

export function OtherClusters({
  release: { cluster, targetNamespace: namespace, name },
}: {
  release: Release;
}): ReactNode {
  const others = useWholeList<Release>('/api/releases', { namespace, name }).data?.filter(
    (other) => other.cluster !== cluster,
  );
  if (!others?.length) return null;
  return (
    <Section
      title="On other clusters"
      actions={
        <ButtonLink
          to="/matrix/$namespace/$name"
          params={{ namespace, name }}
          search={{ baseline: cluster, cluster: others[0]?.cluster }}
          variant="default"
          size="compact-sm"
        >
          Compare
        </ButtonLink>
      }
    >
      <DataTable label="On other clusters" columns={columns} rows={others} rowKey={releasePath} />
    </Section>
  );
}
