import { Alert, Anchor, List, Stack, Text } from '@mantine/core';
import type { AuditEntryDetail } from '@slipway/contracts';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { apiPath } from '../api/client';
import { useApi } from '../api/queries';
import { routeNames } from '../clusters/badges';
import { DiffView } from '../code/DiffView';
import { TextLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { Panel } from '../page/Panel';
import { Facts, Section } from '../page/Section';
import { Loaded } from '../page/states';
import { Mono } from '../page/text';
import { Time } from '../page/Time';
import { headlineOf, OutcomeBadge } from './entry';

const route = getRouteApi('/audit/$id');

export function AuditEntryPage(): ReactNode {
  const query = useApi<AuditEntryDetail>(apiPath`/api/audit/${route.useParams().id}`);
  return (
    <>
      <PageHeader
        title={query.data ? headlineOf(query.data) : 'Audit entry'}
        trail={[
          <TextLink key="all" to="/audit">
            Audit
          </TextLink>,
        ]}
        badges={query.data && <OutcomeBadge outcome={query.data.outcome} />}
      />
      <Loaded query={query}>
        {(entry) => (
          <Stack gap="lg" maw="64rem">
            {entry.cause && (
              <Alert color="red" title={`Why it ${entry.outcome === 'refused' ? 'was refused' : 'failed'}`}>
                {entry.cause}
              </Alert>
            )}
            <Facts facts={factsOf(entry)} />
            {(entry.before ?? entry.after) !== null && (
              <Section title="Diff" description="Secret values are shown as stand-ins.">
                <Panel>
                  <DiffView label="Diff" before={entry.before} after={entry.after} />
                </Panel>
              </Section>
            )}
          </Stack>
        )}
      </Loaded>
    </>
  );
}

function factsOf(entry: AuditEntryDetail): Record<string, ReactNode> {
  const { actor, cluster, namespace, name, repository, changeId, pullRequest, acknowledged } = entry;
  return {
    Message: entry.message && (
      <Text span inherit style={{ whiteSpace: 'pre-wrap' }}>
        {entry.message}
      </Text>
    ),
    Who: (
      <TextLink to="/audit" search={{ actor: actor.id }}>
        {actor.name}
      </TextLink>
    ),
    When: <Time value={entry.time} />,
    Cluster: cluster && (
      <TextLink to="/clusters/$cluster" params={{ cluster }} search={{ tab: 'audit' }}>
        {cluster}
      </TextLink>
    ),
    Release: entry.kind === 'Release' && cluster && namespace && name && (
      <TextLink to="/releases/$cluster/$namespace/$name" params={{ cluster, namespace, name }}>
        {namespace}/{name}
      </TextLink>
    ),
    Package: repository && (
      <TextLink to="/audit" search={{ repository }}>
        {[repository, entry.tag].filter(Boolean).join(':')}
      </TextLink>
    ),
    'Package digest': entry.packageDigest && <Mono>{entry.packageDigest}</Mono>,
    Route: entry.route && routeNames[entry.route],
    'Break-glass reason': entry.reason,
    Commit: entry.commit && <Mono>{entry.commit}</Mono>,
    'Pull request': pullRequest && (
      <Anchor href={pullRequest} rel="noreferrer">
        {pullRequest}
      </Anchor>
    ),
    Change: changeId && (
      <TextLink to="/audit" search={{ changeId }}>
        <Mono>{changeId}</Mono>
      </TextLink>
    ),
    'Warnings acknowledged': acknowledged.length > 0 && (
      <List size="sm">
        {acknowledged.map(({ message }, index) => (
          <List.Item key={index}>{message}</List.Item>
        ))}
      </List>
    ),
  };
}
