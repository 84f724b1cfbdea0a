import { Group, Paper, Stack, Text, VisuallyHidden } from '@mantine/core';
import type { Rollout } from '@slipway/contracts';
import {
  IconCircle,
  IconCircleCheckFilled,
  IconCircleDashed,
  IconCircleXFilled,
  IconProgress,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CauseText, levelColors } from './CauseText';
import classes from './status.module.css';

const stepLooks = {
  done: [IconCircleCheckFilled, 'green', 'done'],
  waiting: [IconProgress, 'yellow', 'under way'],
  stuck: [IconCircleXFilled, 'red', 'stuck'],
  ahead: [IconCircle, 'gray', 'not yet'],
  unknown: [IconCircleDashed, 'gray', 'not known'],
} as const;

interface RolloutCardProps {
  rollout: Rollout;
  title?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

/** Committed, synced, READY: how far a Release has come, and why it is no further. */
export function RolloutCard({ rollout: { steps, cause }, title, action, children }: RolloutCardProps): ReactNode {
  return (
    <Paper
      withBorder
      p="sm"
      className={classes.cause}
      style={{ '--tone': `var(--mantine-color-${levelColors[cause.level]}-text)` }}
    >
      <Stack gap="xs">
        <Group justify="space-between" gap="xs">
          {title}
          <ol className={classes.steps} aria-label="Progress">
            {steps.map(({ label, state }) => {
              const [Icon, color, spoken] = stepLooks[state];
              return (
                <li key={label}>
                  <Icon size={18} color={`var(--mantine-color-${color}-text)`} aria-hidden />
                  <Text span inherit c={color === 'gray' ? 'dimmed' : undefined}>
                    {label}
                    <VisuallyHidden>: {spoken}</VisuallyHidden>
                  </Text>
                </li>
              );
            })}
          </ol>
          {action}
        </Group>
        <div aria-live="polite">
          <CauseText cause={cause} />
        </div>
        {children}
      </Stack>
    </Paper>
  );
}
