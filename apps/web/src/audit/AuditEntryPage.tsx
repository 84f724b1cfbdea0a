import { Alert, Anchor, List, SegmentedControl, Stack, Text } from '@mantine/core';
import type { AuditEntry, AuditEntryDetail, Page } from '@slipway/contracts';
import { getRouteApi } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { apiPath } from '../api/client';
import { useApi } from '../api/queries';
import { CodeView } from '../code/CodeView';
import { DiffView } from '../code/DiffView';
import { ButtonLink, TextLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { Panel } from '../page/Panel';
import { Facts, Section } from '../page/Section';
import { Loaded } from '../page/states';
import { Mono, Note } from '../page/text';
import { Time } from '../page/Time';
import { headlineOf, OutcomeBadge, routeOf } from './entry';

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
        actions={query.data && <Surroundings entry={query.data} />}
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
            {(entry.before ?? entry.after) !== null && <Documents key={entry.id} entry={entry} />}
          </Stack>
        )}
      </Loaded>
    </>
  );
}

function Surroundings({
  entry: { cluster, kind, namespace, name, justBefore },
}: {
  entry: AuditEntryDetail;
}): ReactNode {
  if (!cluster) return null;
  return (
    <>
      {kind && name && (
        <ButtonLink variant="default" to="/audit" search={{ cluster, kind, namespace: namespace || undefined, name }}>
          All changes to this {kind}
        </ButtonLink>
      )}
      <ButtonLink variant="default" to="/audit/releases" search={{ cluster, at: justBefore }}>
        What ran just before
      </ButtonLink>
    </>
  );
}

function Documents({ entry: { before, after, withheld } }: { entry: AuditEntryDetail }): ReactNode {
  const texts: Record<string, string | null> = { Before: before, After: after };
  // With one side withheld, a diff would read as a creation or a deletion.
  const views = [...(withheld ? [] : ['Diff']), ...Object.keys(texts).filter((side) => texts[side])];
  const [view = 'Diff', setView] = useState(views[0]);
  const moved = `It moved ${withheld === 'before' ? 'from' : 'to'} a namespace outside your grants, so that side is left out.`;
  return (
    <Section
      title="Before and after"
      description={`Secret values are shown as stand-ins. ${withheld ? moved : ''}`}
      actions={<SegmentedControl size="xs" aria-label="View" data={views} value={view} onChange={setView} />}
    >
      <Panel>
        {view === 'Diff' ? (
          <DiffView label="Diff" before={before} after={after} />
        ) : (
          <CodeView label={view} value={texts[view] ?? ''} />
        )}
      </Panel>
    </Section>
  );
}

/** A merge is the entry of whoever merged, and an auditor also asks whose Change it was. */
function Proposer(change: { changeId: string; cluster: string }): ReactNode {
  const entries = useApi<Page<AuditEntry>>('/api/audit', change);
  if (!entries.data) return entries.error?.message ?? '…';
  const proposal = entries.data.items.find(({ outcome }) => outcome === 'proposed');
  if (!proposal) return 'Not known';
  return (
    <>
      <TextLink to="/audit/$id" params={{ id: proposal.id }}>
        {proposal.actor.name}
      </TextLink>
      <Note>{proposal.message}</Note>
    </>
  );
}

const actorNotes = { slipway: 'User', git: 'Commit author', cluster: 'Field manager' };

function factsOf(entry: AuditEntryDetail): Record<string, ReactNode> {
  const { actor, cluster, namespace, name, repository, changeId, pullRequest, acknowledged } = entry;
  return {
    Message: entry.message && (
      <Text span inherit style={{ whiteSpace: 'pre-wrap' }}>
        {entry.message}
      </Text>
    ),
    Who: (
      <>
        <TextLink to="/audit" search={{ actor: actor.id }}>
          {actor.name}
        </TextLink>
        {actor.id !== 'unknown' && (
          <Note>
            {actorNotes[entry.origin]} {actor.id}
          </Note>
        )}
      </>
    ),
    'Proposed by': entry.action === 'merge' && changeId && cluster && (
      <Proposer changeId={changeId} cluster={cluster} />
    ),
    When: <Time value={entry.time} isExact />,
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
    Route: routeOf(entry),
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
