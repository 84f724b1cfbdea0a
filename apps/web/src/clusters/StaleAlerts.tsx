import { Alert } from '@mantine/core';
import type { Cluster } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { sourceNames } from './badges';

export function StaleAlerts({ clusters }: { clusters: Cluster[] }): ReactNode {
  return clusters.flatMap(({ name, connections }) =>
    connections
      .filter(({ state }) => state === 'stale')
      .map(({ source, reason, syncedAt }) => (
        <Alert
          key={`${name} ${source}`}
          color="orange"
          title={`${name}, ${sourceNames[source]}: ${syncedAt ? 'this is the last known state' : 'nothing has been read yet'}`}
          mb="sm"
          style={{ overflowWrap: 'anywhere' }}
        >
          {reason}
        </Alert>
      )),
  );
}
