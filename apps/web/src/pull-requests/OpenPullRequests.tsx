import { Alert, Anchor, Button, Group, Stack, Text } from '@mantine/core';
import type { Proposal } from '@slipway/contracts';
import { IconGitPullRequest } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { DiffView } from '../code/DiffView';
import { Time } from '../page/Time';
import { useProposals, type ProposalFilter } from './use-proposals';

/** The open pull requests of one document, or without a name those of many. Shows nothing when there are none. */
export function OpenPullRequests(filter: ProposalFilter): ReactNode {
  const { data } = useProposals(filter);
  if (!data?.items.length) return null;
  return (
    <Stack gap="xs" mb="md" component="section" aria-label="Open pull requests">
      {data.items.map((proposal) => (
        <OpenPullRequest key={proposal.id} proposal={proposal} isOwnPage={filter.name !== undefined} />
      ))}
      {data.next && (
        <Text size="sm" c="dimmed">
          There are more. Each is on the page of its Release, and on the forge.
        </Text>
      )}
    </Stack>
  );
}

function OpenPullRequest({ proposal, isOwnPage }: { proposal: Proposal; isOwnPage: boolean }): ReactNode {
  const [showsDiff, setShowsDiff] = useState(false);
  const { number, url, action, kind, namespace, name, cluster, author, time, message, failure } = proposal;
  const subject = isOwnPage ? `this ${kind}` : `${kind} ${namespace ? `${namespace}/` : ''}${name} on ${cluster}`;
  return (
    <Alert color="blue" role="note" icon={<IconGitPullRequest aria-hidden />} styles={{ body: { minWidth: 0 } }}>
      <Group justify="space-between" align="flex-start" gap="xs">
        <Stack gap={2} flex="1 1 16rem" miw={0} style={{ overflowWrap: 'anywhere' }}>
          <Text size="sm" fw={600}>
            <Anchor href={url} target="_blank" rel="noreferrer" underline="always" inherit>
              Pull request #{number}
            </Anchor>{' '}
            would {action} {subject}
          </Text>
          <Text size="sm" lineClamp={2}>
            {message}
          </Text>
          <Text size="xs">
            {author}, <Time value={time} />.
            {isOwnPage && action !== 'create' && ' Nothing changes until it is merged, and a further edit updates it.'}
          </Text>
          {failure && <Text size="xs">It may have been merged or closed since. {failure}</Text>}
        </Stack>
        <Button variant="default" size="xs" aria-expanded={showsDiff} onClick={() => setShowsDiff(!showsDiff)}>
          {showsDiff ? 'Hide diff' : 'Show diff'}
        </Button>
      </Group>
      {showsDiff && (
        <Stack mt="xs">
          <DiffView label={`Changes in pull request #${number}`} before={proposal.before} after={proposal.after} />
        </Stack>
      )}
    </Alert>
  );
}
