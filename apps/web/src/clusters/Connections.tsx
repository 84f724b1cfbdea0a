import { Stack } from '@mantine/core';
import type { Cluster, Connection } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { DataTable, type Column } from '../page/DataTable';
import { Facts, Section } from '../page/Section';
import { Mono } from '../page/text';
import { Time } from '../page/Time';
import { sourceNames } from './badges';
import { isReadOnly, listRoutes } from './delivery';

const problemColumns: Column<Connection['problems'][number]>[] = [
  { header: 'File', cell: ({ file, line }) => <Mono>{line ? `${file}:${line}` : file}</Mono> },
  { header: 'Problem', cell: ({ message }) => message },
];

export function Connections({ cluster }: { cluster: Cluster }): ReactNode {
  return (
    <Stack gap="lg" maw="60rem">
      {cluster.connections.map(({ source, address, syncedAt, problems, unwatched }) => (
        <Section key={source} title={sourceNames[source]}>
          <Facts
            facts={{
              Address: address && <Mono>{address}</Mono>,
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
            Routes: listRoutes(cluster.delivery) || 'None: read-only',
            'Break glass': listRoutes(cluster.breakGlass),
            'Release objects go in': cluster.releaseNamespace,
            'You may deploy to':
              !isReadOnly(cluster) &&
              (cluster.writableNamespaces.includes('*')
                ? 'Every namespace'
                : cluster.writableNamespaces.join(', ') || 'No namespace'),
          }}
        />
      </Section>
    </Stack>
  );
}
