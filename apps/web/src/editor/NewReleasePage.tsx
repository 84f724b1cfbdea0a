import type { Cluster } from '@slipway/contracts';
import type { PackageDetail } from '@slipway/contracts/catalog';
import { newReleaseText } from '@slipway/kubocd/editing';
import { getRouteApi } from '@tanstack/react-router';
import { useMemo, useState, type ReactNode } from 'react';
import { useApi } from '../api/queries';
import { useClusters } from '../clusters/queries';
import { TextLink } from '../page/links';
import { PageHeader, type Heading } from '../page/PageHeader';
import { Awaiting, EmptyState } from '../page/states';
import { Editor } from './Editor';
import type { ClusterChoice } from './Target';

const route = getRouteApi('/releases/new');

export function NewReleasePage(): ReactNode {
  const { repository = '', tag = '', namespace = '', cluster: named } = route.useSearch();
  const navigate = route.useNavigate();
  const clusters = useClusters();
  const detail = useApi<PackageDetail>('/api/package', { repository }, { enabled: repository !== '' });
  const source = detail.data;
  const choice = useMemo(
    (): ClusterChoice => ({
      clusters: (clusters.data ?? []).filter(
        ({ name, writableNamespaces }) => writableNamespaces.length > 0 && (source?.clusters.includes(name) ?? true),
      ),
      onCluster: (cluster) => void navigate({ search: (old) => ({ ...old, cluster }), replace: true }),
    }),
    [clusters.data, source, navigate],
  );
  // A link that names a cluster must never end up deploying to another.
  const cluster = choice.clusters.find(({ name }) => name === (named ?? name));
  const queries = repository === '' ? [clusters] : [clusters, detail];
  const isLoaded = queries.every(({ data }) => data);
  const heading = headingFor(source);
  if (!isLoaded || !cluster) {
    return (
      <>
        <PageHeader {...heading} />
        {isLoaded ? (
          <EmptyState title={named ? `You cannot deploy this to ${named}` : 'You cannot deploy this anywhere'}>
            It takes the developer role on a cluster that may run this Package. Ask a platform engineer.
          </EmptyState>
        ) : (
          <Awaiting queries={queries} />
        )}
      </>
    );
  }
  const draftKey = ['new', repository, tag, namespace].join(' ');
  return <NewRelease key={draftKey} {...{ heading, draftKey, source, cluster, choice }} />;
}

function headingFor(source: PackageDetail | undefined): Heading {
  const catalog = (
    <TextLink key="catalog" to="/catalog">
      Catalog
    </TextLink>
  );
  if (!source) return { title: 'New Release', trail: [catalog] };
  const own = (
    <TextLink key="package" to="/catalog/$" params={{ _splat: source.repository }}>
      {source.displayName}
    </TextLink>
  );
  return { title: `Deploy ${source.displayName}`, trail: [catalog, own] };
}

interface NewReleaseProps {
  heading: Heading;
  draftKey: string;
  source?: PackageDetail;
  cluster: Cluster;
  choice: ClusterChoice;
}

function NewRelease({ source, ...editor }: NewReleaseProps): ReactNode {
  const search = route.useSearch();
  const [startText] = useState(() => {
    if (!source) return '';
    const { writableNamespaces, releaseNamespace } = editor.cluster;
    const namespace = search.namespace ?? writableNamespaces.find((name) => !name.includes('*')) ?? '';
    return newReleaseText({
      name: source.name.toLowerCase().replace(/[^a-z0-9]+/g, '-'),
      repository: source.repository,
      tag: search.tag ?? source.defaultTag ?? '',
      namespace: releaseNamespace ?? namespace,
      targetNamespace: releaseNamespace ? namespace : undefined,
    });
  });
  return <Editor {...editor} startText={startText} />;
}
