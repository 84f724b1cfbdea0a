import { Badge, Group } from '@mantine/core';
import type { Drift, Release } from '@slipway/contracts';
import type { ReactNode } from 'react';

type Status = Pick<Release, 'phase' | 'health' | 'stale' | 'drift' | 'parked' | 'suspended' | 'inCluster'>;

const driftLabels: Record<Drift, string | undefined> = {
  'in-sync': undefined,
  differs: 'Differs from Git',
  'only-in-git': 'Not in the cluster',
  'only-in-cluster': 'Not in Git',
};

function describe({ phase, health, parked, suspended, inCluster }: Status): [label: string, color: string] {
  // KuboCD's phase for a failed install is WAIT_HREL, which alone would read as mere waiting.
  if (phase && health === 'failing' && phase !== 'ERROR') return [`Failing: ${phase}`, 'red'];
  if (phase) return [phase, health === 'failing' ? 'red' : health ? 'yellow' : phase === 'READY' ? 'green' : 'gray'];
  if (inCluster) return ['No status yet', 'yellow'];
  if (parked) return ['Parked', 'orange'];
  return suspended ? ['Suspended in Git', 'yellow'] : ['In Git', 'gray'];
}

export function StatusBadge({ release }: { release: Status }): ReactNode {
  const [label, color] = describe(release);
  const drift = release.drift && driftLabels[release.drift];
  return (
    <Group gap={4}>
      <Badge color={release.stale ? 'gray' : color}>{release.stale ? `${label} (stale)` : label}</Badge>
      {drift && <Badge color="orange">{drift}</Badge>}
    </Group>
  );
}
