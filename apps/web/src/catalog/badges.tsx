import { Badge, Group } from '@mantine/core';
import type { VersionState, VersionSummary, Visibility } from '@slipway/contracts/catalog';
import type { ReactNode } from 'react';

const states = {
  recommended: { label: 'Recommended', color: 'green' },
  deprecated: { label: 'Deprecated', color: 'orange' },
  blocked: { label: 'Blocked', color: 'red' },
  waiting: { label: 'Awaits review', color: 'yellow' },
  hidden: { label: 'Hidden', color: 'gray' },
};

/** Being published is the ordinary state, and gets no badge. */
export function StateBadge({ state }: { state: VersionState | Visibility }): ReactNode {
  return state !== 'published' && <Badge color={states[state].color}>{states[state].label}</Badge>;
}

export function VersionBadges({ version }: { version: VersionSummary }): ReactNode {
  return (
    <Group gap={4}>
      <StateBadge state={version.state} />
      {version.vanishedAt && <Badge color="red">Gone from the registry</Badge>}
      {version.movedAt && !version.vanishedAt && <Badge color="orange">Tag moved</Badge>}
    </Group>
  );
}

export function Labels({ labels }: { labels: string[] }): ReactNode {
  return (
    <Group gap={4}>
      {labels.map((label) => (
        <Badge key={label} color="gray">
          {label}
        </Badge>
      ))}
    </Group>
  );
}
