import { Alert, Button, Select, Tabs } from '@mantine/core';
import type { PackageDetail, Reference, VersionSummary } from '@slipway/contracts/catalog';
import { IconAlertTriangle, IconRocket } from '@tabler/icons-react';
import { getRouteApi } from '@tanstack/react-router';
import { lazy, Suspense, type ReactNode } from 'react';
import { useApi, useWholeList } from '../api/queries';
import { useSession } from '../api/session';
import { ButtonLink, TextLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { Awaiting, Loaded, Loading } from '../page/states';
import { StateBadge } from './badges';
import { ReviewNotice } from './curation/ReviewNotice';
import { Contents } from './package/Contents';
import { Overview } from './package/Overview';
import { Parameters } from './package/Parameters';
import { Versions } from './package/Versions';
import { WhereItRuns } from './package/WhereItRuns';
import { PackageIcon } from './PackageIcon';
import { whyUnusable } from './wording';

// The form and its validator are large, and only platform engineers need them here.
const CurationTab = lazy(async () => ({ default: (await import('./curation/CurationTab')).CurationTab }));

const route = getRouteApi('/catalog/$');

const catalogLink = (
  <TextLink key="catalog" to="/catalog">
    Catalog
  </TextLink>
);

export function PackagePage(): ReactNode {
  const { _splat: repository = '' } = route.useParams();
  const detail = useApi<PackageDetail>('/api/package', { repository });
  const versions = useWholeList<VersionSummary>('/api/package/versions', { repository, limit: 500 });
  if (detail.data && versions.data) return <Package key={repository} item={detail.data} versions={versions.data} />;
  return (
    <>
      <PageHeader title={repository.slice(repository.lastIndexOf('/') + 1)} trail={[catalogLink]} />
      <Awaiting queries={[detail, versions]} />
    </>
  );
}

function Package({ item, versions }: { item: PackageDetail; versions: VersionSummary[] }): ReactNode {
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const session = useSession().data;
  const { repository } = item;
  const version = versions.find(({ tag }) => tag === (search.tag ?? item.defaultTag)) ?? versions[0];
  const reference = useApi<Reference>(
    '/api/package/reference',
    { repository, tag: version?.tag },
    { enabled: !!version },
  );
  const show = (change: typeof search): void => void navigate({ search: { ...search, ...change }, resetScroll: false });

  const obstacle = version && (whyUnusable(version) ?? whyWithheld(item, version, session?.role === 'platform'));
  const warning = version?.state === 'deprecated' && `This version is deprecated. ${version.message ?? ''}`;
  const rocket = <IconRocket size={16} aria-hidden />;
  const deploy =
    version && !obstacle ? (
      <ButtonLink to="/releases/new" search={{ repository, tag: version.tag }} leftSection={rocket}>
        Deploy
      </ButtonLink>
    ) : (
      <Button disabled leftSection={rocket}>
        Deploy
      </Button>
    );

  return (
    <>
      <PageHeader
        title={item.displayName}
        description={item.description}
        icon={<PackageIcon name={item.displayName} url={item.iconUrl} size={52} />}
        badges={<StateBadge state={item.visibility} />}
        trail={[
          catalogLink,
          <TextLink key="category" to="/catalog" search={{ category: item.category }}>
            {item.category}
          </TextLink>,
        ]}
        actions={
          <>
            <Select
              aria-label="Version"
              w={215}
              searchable={versions.length > 10}
              limit={100}
              allowDeselect={false}
              data={versions.map(({ tag, state }) => ({
                value: tag,
                label: state === 'published' ? tag : `${tag} (${state})`,
              }))}
              value={version?.tag ?? null}
              onChange={(tag) => show({ tag: tag ?? undefined })}
            />
            {session?.role !== 'viewer' && deploy}
          </>
        }
      />
      {session?.canCurate && <ReviewNotice item={item} version={version} />}
      {(obstacle ?? warning) && (
        <Alert mb="md" color={obstacle ? 'red' : 'orange'} icon={<IconAlertTriangle aria-hidden />}>
          {obstacle ?? warning}
        </Alert>
      )}
      <Tabs value={search.tab ?? 'overview'} onChange={(tab) => show({ tab: tab ?? undefined })} keepMounted={false}>
        <Tabs.List mb="lg">
          <Tabs.Tab value="overview">Overview</Tabs.Tab>
          <Tabs.Tab value="parameters">Parameters</Tabs.Tab>
          <Tabs.Tab value="contents">Contents</Tabs.Tab>
          <Tabs.Tab value="versions">Versions ({versions.length})</Tabs.Tab>
          <Tabs.Tab value="releases">Where it runs ({item.releaseCount})</Tabs.Tab>
          {session?.canCurate && <Tabs.Tab value="curation">Curation</Tabs.Tab>}
        </Tabs.List>
        <Tabs.Panel value="overview">
          <Overview item={item} version={version} reference={reference.data} />
        </Tabs.Panel>
        <Tabs.Panel value="parameters">
          {version && <Loaded query={reference}>{(data) => <Parameters reference={data} />}</Loaded>}
        </Tabs.Panel>
        <Tabs.Panel value="contents">
          {version && <Loaded query={reference}>{(data) => <Contents reference={data} />}</Loaded>}
        </Tabs.Panel>
        <Tabs.Panel value="versions">
          {version && (
            <Versions
              repository={repository}
              versions={versions}
              from={search.from}
              to={version.tag}
              onCompare={show}
            />
          )}
        </Tabs.Panel>
        <Tabs.Panel value="releases">
          <WhereItRuns item={item} versions={versions} />
        </Tabs.Panel>
        <Tabs.Panel value="curation">
          <Suspense fallback={<Loading />}>{version && <CurationTab item={item} tag={version.tag} />}</Suspense>
        </Tabs.Panel>
      </Tabs>
    </>
  );
}

function whyWithheld(item: PackageDetail, version: VersionSummary, isPlatform: boolean): string | undefined {
  if (isPlatform) return undefined;
  if (item.visibility !== 'published' || version.state === 'waiting') {
    return 'Your platform team has not published this for new Releases.';
  }
  return item.clusters.length === 0 ? 'None of your clusters may run this Package.' : undefined;
}
