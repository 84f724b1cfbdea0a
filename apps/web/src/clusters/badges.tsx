import { Badge, Group } from '@mantine/core';
import type { Cluster, Connection, Route } from '@slipway/contracts';
import type { ReactNode } from 'react';

export const routeNames: Record<Route, string> = { commit: 'Commit', 'pull-request': 'Pull request', apply: 'Apply' };
export const sourceNames: Record<Connection['source'], string> = { git: 'Git', api: 'API server' };

const states: Record<Connection['state'], [label: string, color: string]> = {
  ok: ['connected', 'green'],
  connecting: ['connecting', 'gray'],
  stale: ['stale', 'red'],
};

export function Labels({ cluster }: { cluster: Pick<Cluster, 'labels'> }): ReactNode {
  return (
    <Group gap={4}>
      {Object.entries(cluster.labels).map(([key, value]) => (
        <Badge key={key} color="gray" fw={400}>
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
      {cluster.connections.map(({ source, state }) => (
        <Badge key={source} color={states[state][1]}>
          {sourceNames[source]} {states[state][0]}
        </Badge>
      ))}
      {unreadable > 0 && (
        <Badge color="orange">{unreadable === 1 ? '1 file problem' : `${unreadable} file problems`}</Badge>
      )}
    </Group>
  );
}
