import { Badge } from '@mantine/core';
import type { Release } from '@slipway/contracts';
import type { ReactNode } from 'react';

type Status = Pick<Release, 'phase' | 'parked' | 'suspended' | 'inGit'>;

const phaseColors: Record<string, string> = { READY: 'green', ERROR: 'red', SUSPENDED: 'gray' };

function describe({ phase, parked, suspended, inGit }: Status): [label: string, color: string] {
  if (phase) return [phase, phaseColors[phase] ?? 'yellow'];
  if (parked) return ['Parked', 'orange'];
  if (!inGit) return ['No status yet', 'gray'];
  return suspended ? ['Suspended in Git', 'yellow'] : ['In Git', 'gray'];
}

export function StatusBadge({ release }: { release: Status }): ReactNode {
  const [label, color] = describe(release);
  return (
    <Badge color={color} miw="max-content">
      {label}
    </Badge>
  );
}
