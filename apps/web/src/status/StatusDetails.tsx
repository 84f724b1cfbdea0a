import { Badge, Paper, Stack, Text } from '@mantine/core';
import type { ChainLink, Release, Warning, Workloads } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { Section } from '../page/Section';
import { Loaded } from '../page/states';
import { Mono, Note } from '../page/text';
import { Time } from '../page/Time';
import { CauseText, Message } from './CauseText';
import { Drift } from './Drift';
import { useStatus, useWorkloads } from './queries';
import classes from './status.module.css';
import { UsageNotes } from './UsageNotes';

const stateColors: Record<ChainLink['state'], string> = {
  ready: 'green',
  progressing: 'yellow',
  failing: 'red',
  suspended: 'gray',
};

/** What stands behind a Release's status. A part with nothing to say is left out. */
export function StatusDetails({ release }: { release: Release }): ReactNode {
  const status = useStatus(release).data;
  const workloads = useWorkloads(release, status);
  if (!status) return null;
  const links = [...status.sync, ...status.chain];
  return (
    <>
      <Drift release={release} />
      {workloads && (
        <Section title="Unready Pods and claims">
          <Loaded query={workloads}>{(data) => <Unready {...data} />}</Loaded>
        </Section>
      )}
      {links.length > 0 && (
        <Section
          title="In the cluster"
          description={
            !release.canEdit && 'Messages can quote secrets, so only those who may edit this Release see them.'
          }
        >
          <Paper withBorder>
            {links.map((link) => (
              <Link key={`${link.kind}/${link.name}`} {...link} />
            ))}
          </Paper>
          {status.unwatched.map((reason) => (
            <Note key={reason}>{reason}</Note>
          ))}
        </Section>
      )}
      <UsageNotes usage={status.usage} />
    </>
  );
}

function Link({ kind, namespace, name, state, conditions, warnings }: ChainLink): ReactNode {
  return (
    <details className={classes.link} open={state === 'failing' && conditions.length + warnings.length > 0}>
      <summary>
        <Text span fw={500}>
          {kind}
        </Text>
        <Mono>
          {namespace}/{name}
        </Mono>
        <Badge color={stateColors[state]}>{state}</Badge>
        {warnings.length > 0 && (
          <Badge color="gray">{warnings.length === 1 ? '1 warning' : `${warnings.length} warnings`}</Badge>
        )}
      </summary>
      <Stack gap="xs" px="sm" pb="sm">
        {conditions.map(({ type, status, reason, message, time }) => (
          <Said key={type} title={`${type}: ${status}${reason && ` (${reason})`}`} time={time} message={message} />
        ))}
        <Warnings warnings={warnings} />
        {conditions.length + warnings.length === 0 && <Note>No conditions and no warnings.</Note>}
      </Stack>
    </details>
  );
}

function Unready({ items, omitted }: Workloads): ReactNode {
  if (items.length === 0) return <Note>None: no Pod or claim holds up Helm.</Note>;
  return (
    <>
      <Paper withBorder>
        {items.map(({ kind, namespace, name, cause, warnings }) => (
          <Stack key={`${kind}/${namespace}/${name}`} className={classes.link} gap={6} p="sm">
            <Note>
              {kind} {namespace}/{name}
            </Note>
            <CauseText cause={cause} />
            <Warnings warnings={warnings.filter(({ message }) => !message || message !== cause.message)} />
          </Stack>
        ))}
      </Paper>
      {omitted > 0 && <Note>And {omitted} more.</Note>}
    </>
  );
}

function Warnings({ warnings }: { warnings: Warning[] }): ReactNode {
  return warnings.map(({ reason, message, count, time }, at) => (
    <Said key={at} title={`Warning: ${reason}${count > 1 ? `, ${count} times` : ''}`} time={time} message={message} />
  ));
}

function Said({ title, time, message }: { title: string; time: string; message: string | null }): ReactNode {
  return (
    <Stack gap={2}>
      <Text size="sm">
        {title}{' '}
        <Text span size="xs" c="dimmed">
          {time && <Time value={time} />}
        </Text>
      </Text>
      <Message text={message} />
    </Stack>
  );
}
