import { Badge, Group } from '@mantine/core';
import type { Cluster, Connection, Route } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { TextLink } from '../page/links';

export const routeNames: Record<Route, string> = { commit: 'Commit', 'pull-request': 'Pull request', apply: 'Apply' };
export const sourceNames: Record<Connection['source'], string> = { git: 'Git', api: 'API server' };

const states: Record<Connection['state'], [label: string, color: string]> = {
  ok: ['connected', 'green'],
  connecting: ['connecting', 'gray'],
  stale: ['stale', 'red'],
};

export function Labels({ cluster }: { cluster: Pick<Cluster, 'labels'> }): ReactNode {
  if (Object.keys(cluster.labels).length === 0) return null;
  return (
    <Group gap={4}>
      {Object.entries(cluster.labels).map(([key, value]) => (
        <Badge key={key} color="gray" fw={400} miw={0} maw="min(100%, 20rem)" title={`${key}=${value}`}>
          {key}={value}
        </Badge>
      ))}
    </Group>
  );
}

export function ConnectionBadges({ cluster }: { cluster: Cluster }): ReactNode {
  const unreadable = cluster.connections.flatMap(({ problems }) => problems).length;
  return (
    <Group gap={4}>
      {cluster.connections.map(({ source, state, syncedAt }) => (
        <Badge key={source} color={states[state][1]}>
          {sourceNames[source]} {state === 'stale' && !syncedAt ? 'not connected' : states[state][0]}
        </Badge>
      ))}
      {unreadable > 0 && (
        <TextLink
          to="/clusters/$cluster"
          params={{ cluster: cluster.name }}
          search={{ tab: 'connections' }}
          display="flex"
        >
          <Badge color="orange" td="underline" style={{ cursor: 'pointer' }}>
            {unreadable === 1 ? '1 file problem' : `${unreadable} file problems`}
          </Badge>
        </TextLink>
      )}
    </Group>
  );
}
