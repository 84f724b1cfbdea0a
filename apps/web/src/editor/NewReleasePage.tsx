import type { Cluster } from '@slipway/contracts';
import type { PackageDetail } from '@slipway/contracts/catalog';
import { newReleaseText } from '@slipway/kubocd/editing';
import { getRouteApi } from '@tanstack/react-router';
import { useMemo, useState, type ReactNode } from 'react';
import { useApi, useWholeList } from '../api/queries';
import { TextLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { EmptyState, Loaded } from '../page/states';
import { Editor } from './Editor';

const route = getRouteApi('/releases/new');

export function NewReleasePage(): ReactNode {
  const { repository = '', tag = '', namespace = '' } = route.useSearch();
  const clusters = useWholeList<Cluster>('/api/clusters');
  const source = useApi<PackageDetail>('/api/package', { repository }, { enabled: repository !== '' });
  const draftKey = ['new', repository, tag, namespace].join(' ');
  return (
    <Loaded query={clusters}>
      {(all) =>
        repository === '' ? (
          <NewRelease key={draftKey} draftKey={draftKey} all={all} />
        ) : (
          <Loaded query={source}>
            {(detail) => <NewRelease key={draftKey} draftKey={draftKey} all={all} source={detail} />}
          </Loaded>
        )
      }
    </Loaded>
  );
}

function NewRelease({
  draftKey,
  all,
  source,
}: {
  draftKey: string;
  all: Cluster[];
  source?: PackageDetail;
}): ReactNode {
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const choice = useMemo(
    () => ({
      clusters: all.filter(
        ({ name, writableNamespaces }) => writableNamespaces.length > 0 && (source?.clusters.includes(name) ?? true),
      ),
      onCluster: (cluster: string) => void navigate({ search: (old) => ({ ...old, cluster }), replace: true }),
    }),
    [all, source, navigate],
  );
  // A link that names a cluster must never end up deploying to another.
  const cluster = choice.clusters.find(({ name }) => name === (search.cluster ?? name));
  const [startText] = useState(() => {
    if (!source || !cluster) return '';
    const namespace = search.namespace ?? cluster.writableNamespaces.find((name) => !name.includes('*')) ?? '';
    return newReleaseText({
      name: source.name.toLowerCase().replace(/[^a-z0-9]+/g, '-'),
      repository: source.repository,
      tag: search.tag ?? source.defaultTag ?? '',
      namespace: cluster.releaseNamespace ?? namespace,
      targetNamespace: cluster.releaseNamespace ? namespace : undefined,
    });
  });
  const title = source ? `Deploy ${source.displayName}` : 'New Release';
  const trail = [
    <TextLink key="catalog" to="/catalog">
      Catalog
    </TextLink>,
    ...(source
      ? [
          <TextLink key="package" to="/catalog/$" params={{ _splat: source.repository }}>
            {source.displayName}
          </TextLink>,
        ]
      : []),
  ];
  if (!cluster) {
    return (
      <>
        <PageHeader title={title} trail={trail} />
        <EmptyState
          title={search.cluster ? `You cannot deploy this to ${search.cluster}` : 'You cannot deploy this anywhere'}
        >
          It takes the developer role on a cluster that may run this Package. Ask a platform engineer.
        </EmptyState>
      </>
    );
  }
  return (
    <Editor
      title={title}
      trail={trail}
      draftKey={draftKey}
      startText={startText}
      cluster={cluster}
      choice={choice}
      isReviewing={search.step === 'review'}
      onReviewing={(isOn) =>
        void navigate({ search: { ...search, cluster: cluster.name, step: isOn ? 'review' : undefined } })
      }
    />
  );
}
