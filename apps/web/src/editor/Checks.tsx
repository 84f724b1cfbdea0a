import { Anchor, Button, Group, Kbd, Loader, Paper, Text, Title } from '@mantine/core';
import { useHotkeys, useOs } from '@mantine/hooks';
import type { Finding } from '@slipway/contracts';
import { IconArrowRight, IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { countFindings, Findings } from '../review/Findings';
import classes from './editor.module.css';
import type { DraftChecks } from './use-checks';

interface ChecksProps {
  checks: DraftChecks;
  /** Why there is nothing to review yet. */
  obstacle?: string;
  onGoTo: (finding: Finding) => void;
  onReview: () => void;
}

/** What the server's checks found in the draft, and the way on to the Review. */
export function Checks({ checks, obstacle, onGoTo, onReview }: ChecksProps): ReactNode {
  const { plan, error, isBehind, retry } = checks;
  const findings = error ? [] : (plan?.findings ?? []);
  const conflicts = error ? [] : (plan?.conflicts ?? []);
  const isClean = plan !== undefined && !error && findings.length + conflicts.length === 0;
  // The button comes after every field, which is too far to go by Tab.
  useHotkeys([['mod+Enter', () => obstacle === undefined && onReview()]], [], true);
  const modifier = useOs() === 'macos' ? '⌘' : 'Ctrl';
  return (
    <Paper component="section" aria-label="Findings" aria-busy={isBehind} withBorder className={classes.checks}>
      <Group gap="xs" px="sm" py={8} wrap="nowrap">
        <Title order={2} fz="md">
          Findings
        </Title>
        {isBehind ? (
          <Loader size={13} color="gray" aria-hidden />
        ) : (
          isClean && <IconCircleCheck size={16} color="var(--mantine-color-green-text)" aria-hidden />
        )}
        <Text component="output" size="sm" c="dimmed" flex={1}>
          {error
            ? 'The checks could not run.'
            : [countFindings(findings) || (isClean && 'None.'), obstacle]
                .filter(Boolean)
                .join(findings.length > 0 ? '. ' : ' ')}
        </Text>
        {obstacle === undefined && (
          <Kbd aria-hidden size="xs" flex="none" visibleFrom="sm">
            {modifier} Enter
          </Kbd>
        )}
        <Button
          aria-keyshortcuts="Control+Enter Meta+Enter"
          size="xs"
          flex="none"
          rightSection={<IconArrowRight size={14} aria-hidden />}
          disabled={obstacle !== undefined}
          onClick={onReview}
        >
          Review
        </Button>
      </Group>
      {(error ?? findings.length + conflicts.length > 0) && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
        <div className={classes.findings} tabIndex={0}>
          {error && (
            <Text size="sm" c="red" py={6}>
              {error.message}{' '}
              <Anchor component="button" onClick={() => void retry()}>
                Try again
              </Anchor>
            </Text>
          )}
          {conflicts.map(({ message }) => (
            <Text key={message} size="sm" c="orange" py={6}>
              {message} The Review shows both versions.
            </Text>
          ))}
          <Findings findings={findings} onGoTo={onGoTo} />
        </div>
      )}
    </Paper>
  );
}
