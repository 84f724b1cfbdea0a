import { Stack } from '@mantine/core';
import type { ContextDetail, PreviewInputs } from '@slipway/contracts';
import {
  explainContextObject,
  formatPath,
  type ClusterSettings,
  type ContextValue,
  type ExplainedContext,
} from '@slipway/kubocd';
import { IconPencil } from '@tabler/icons-react';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useApi } from '../api/queries';
import { DocumentSection, OriginNotices } from '../clusters/document';
import { keyOfDifference } from '../matrix/differences';
import { Value } from '../matrix/Value';
import { DataTable, type Column } from '../page/DataTable';
import { ButtonLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { Section } from '../page/Section';
import { EmptyState, ErrorState, Loaded } from '../page/states';
import { Mono, Note } from '../page/text';
import { OpenPullRequests } from '../pull-requests/OpenPullRequests';
import { ContextBadges, ContextLink } from './ContextList';
import { contextPath, previewInputsPath } from './documents';
import { contextsTrail } from './trail';

const route = getRouteApi('/clusters/$cluster/contexts/$namespace/$name');

export function ContextPage(): ReactNode {
  const params = route.useParams();
  const query = useApi<ContextDetail>(contextPath(params));
  const inputs = useApi<PreviewInputs>(previewInputsPath(params.cluster));
  return (
    <>
      <PageHeader
        title={`${params.namespace}/${params.name}`}
        description={query.data?.description}
        trail={contextsTrail(params.cluster)}
        badges={query.data && <ContextBadges context={query.data} />}
        actions={
          query.data?.canEdit && (
            <ButtonLink
              to="/clusters/$cluster/contexts/$namespace/$name/edit"
              params={params}
              leftSection={<IconPencil size={16} aria-hidden />}
            >
              Edit
            </ButtonLink>
          )
        }
      />
      <OpenPullRequests kind="Context" {...params} />
      <Loaded query={query}>
        {(context) => (
          <Stack gap="lg" maw="64rem">
            <OriginNotices origin={context.origin} />
            {!context.origin.parked && (
              <Loaded query={inputs}>{({ settings }) => <Layers settings={settings} />}</Loaded>
            )}
            <DocumentSection title="Context YAML" name={context.name} text={context.manifest} />
          </Stack>
        )}
      </Loaded>
    </>
  );
}

function explain(settings: ClusterSettings, namespace: string, name: string): ExplainedContext | Error | undefined {
  const context = settings.contexts.find(({ metadata }) => metadata.namespace === namespace && metadata.name === name);
  try {
    return context && explainContextObject(context, settings);
  } catch (error) {
    return error as Error;
  }
}

function Layers({ settings }: { settings: ClusterSettings }): ReactNode {
  const { cluster, namespace, name } = route.useParams();
  const explained = explain(settings, namespace, name);
  if (!explained) return <EmptyState title="The cluster does not have this Context yet" />;
  if (explained instanceof Error) return <ErrorState title="Its layers cannot be merged" error={explained} />;

  const columns: Column<ContextValue>[] = [
    { header: 'Key', cell: ({ path }) => <Mono>{formatPath(path)}</Mono> },
    { header: 'Value', cell: ({ value }) => <Value value={value} /> },
    {
      header: 'Set by',
      cell: ({ layer, overrode }) => {
        const [layerNamespace = '', layerName = ''] = layer.name.split(':');
        return (
          <>
            <ContextLink cluster={cluster} namespace={layerNamespace} name={layerName} />
            {overrode.map((earlier, index) => (
              <Note key={index}>
                Replaces {JSON.stringify(earlier.value)} from {earlier.layer.name.replace(':', '/')}
              </Note>
            ))}
          </>
        );
      },
    },
  ];
  const order = explained.layers.map((layer) => layer.name.replace(':', '/')).join(' → ');
  return (
    <Section title="Values" description={explained.layers.length > 1 && `Later layers win: ${order}`}>
      <DataTable label="Values" columns={columns} rows={explained.values} rowKey={keyOfDifference} />
    </Section>
  );
}
