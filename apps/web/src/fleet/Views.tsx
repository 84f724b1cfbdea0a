import { Text, UnstyledButton } from '@mantine/core';
import type { FleetCounts } from '@slipway/contracts';
import type { ReactNode } from 'react';
import classes from './fleet.module.css';

export type View = keyof FleetCounts;

const views: [view: View, label: string, color?: string][] = [
  ['any', 'Needs attention'],
  ['failing', 'Failing', 'red'],
  ['waiting', 'Waiting', 'yellow'],
  ['drifted', 'Drifted', 'orange'],
  ['outdated', 'Outdated', 'blue'],
  ['all', 'All'],
];

export function viewNamed(name: string | undefined): View | undefined {
  return views.find(([view]) => view === name)?.[0];
}

interface ViewsProps {
  counts: FleetCounts | undefined;
  value: View;
  onChange: (view: View) => unknown;
}

/** How many of the filtered Releases need attention for each reason. Each count opens its list. */
export function Views({ counts, value, onChange }: ViewsProps): ReactNode {
  return (
    <nav className={classes.views} aria-label="Releases by what they need">
      {views.map(([view, label, color]) => (
        <UnstyledButton
          key={view}
          className={classes.view}
          aria-pressed={view === value}
          onClick={() => onChange(view)}
        >
          <Text span display="block" size="xs" c="dimmed">
            {label}
          </Text>
          <Text span fz="1.375rem" fw={600} lh={1.3} c={counts?.[view] ? color : undefined}>
            {counts?.[view].toLocaleString() ?? '…'}
          </Text>
        </UnstyledButton>
      ))}
    </nav>
  );
}
