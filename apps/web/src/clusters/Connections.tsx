import { Stack } from '@mantine/core';
import type { Cluster, Connection, Route } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { DataTable, type Column } from '../page/DataTable';
import { Facts, Section } from '../page/Section';
import { Mono } from '../page/text';
import { Time } from '../page/Time';
import { routeNames, sourceNames } from './badges';

const problemColumns: Column<Connection['problems'][number]>[] = [
  { header: 'File', cell: ({ file, line }) => <Mono>{line ? `${file}:${line}` : file}</Mono> },
  { header: 'Problem', cell: ({ message }) => message },
];

function listed(routes: Route[]): string {
  return routes.map((route) => routeNames[route]).join(', ');
}

export function Connections({ cluster }: { cluster: Cluster }): ReactNode {
  return (
    <Stack gap="lg" maw="60rem">
      {cluster.connections.map(({ source, address, syncedAt, problems, unwatched }) => (
        <Section key={source} title={sourceNames[source]}>
          <Facts
            facts={{
              Address: <Mono>{address}</Mono>,
              Branch: source === 'git' && cluster.git?.branch,
              Path: source === 'git' && <Mono>{cluster.git?.path || '/'}</Mono>,
              'Last read': syncedAt ? <Time value={syncedAt} /> : 'Not yet',
              'Not watched': unwatched.length > 0 && unwatched.map((reason) => <div key={reason}>{reason}</div>),
            }}
          />
          {problems.length > 0 && (
            <DataTable
              label="File problems"
              columns={problemColumns}
              rows={problems}
              rowKey={(problem) => JSON.stringify(problem)}
            />
          )}
        </Section>
      ))}
      <Section title="Delivery">
        <Facts
          facts={{
            Routes: listed(cluster.delivery),
            'Break glass': listed(cluster.breakGlass),
            'Release objects go in': cluster.releaseNamespace,
            'You may deploy to': cluster.writableNamespaces.includes('*')
              ? 'Every namespace'
              : cluster.writableNamespaces.join(', ') || 'No namespace',
          }}
        />
      </Section>
    </Stack>
  );
}
