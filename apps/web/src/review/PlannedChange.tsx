import { Badge, Group, Paper, Text, Title } from '@mantine/core';
import type { PlannedEdit } from '@slipway/contracts';
import { useMemo, type ReactNode } from 'react';
import { PartDiff } from '../preview/PartDiff';
import { compareParts, manifestsOf, valuesOf, type Part } from '../preview/parts';

const actions = { create: ['green', 'new'], edit: ['yellow', 'edit'], delete: ['red', 'delete'] } as const;

export function nameOf({ subject }: PlannedEdit): string {
  return [subject?.namespace, subject?.name].filter(Boolean).join('/');
}

interface PlannedChangeProps {
  edit: PlannedEdit;
  /** Its own text stays as it is: only what it renders changes. */
  isAffected?: boolean;
  /** One of many, so its diffs start folded. */
  isBrief: boolean;
}

/** What one edit does: to its document, to the values, and to each resource. */
export function PlannedChange({ edit, isAffected = false, isBrief }: PlannedChangeProps): ReactNode {
  const { cluster, action, subject, before, after } = edit;
  const { document, values, manifests } = useMemo(() => {
    const compare = (partsOf: (side: NonNullable<PlannedEdit['before']>) => Part[]): ReturnType<typeof compareParts> =>
      compareParts(before ? partsOf(before) : [], after ? partsOf(after) : []);
    return {
      document: compare(({ document: text }) => [
        { id: 'document', kind: subject?.kind ?? 'Document', name: 'YAML', text },
      ]),
      values: compare(({ preview }) => (preview ? valuesOf(preview) : [])),
      manifests: compare(({ preview }) => (preview ? manifestsOf(preview) : [])),
    };
  }, [before, after, subject]);
  // Without a rendering of the new text, every resource would seem to be removed.
  const isRendered = after ? after.preview !== undefined : before?.preview !== undefined;
  const changed = isRendered ? [...values, ...manifests].filter(({ change }) => change !== 'same') : [];
  const counts = (['added', 'changed', 'removed', 'same'] as const)
    .map((change) => [manifests.filter((part) => part.change === change).length, change] as const)
    .filter(([count]) => count > 0)
    .map(([count, change]) => `${count} ${change === 'same' ? 'unchanged' : change}`);
  const [colour, word] = actions[action];
  return (
    <Paper component="section" withBorder aria-label={`${nameOf(edit)} on ${cluster}`} style={{ overflow: 'hidden' }}>
      <Group gap="xs" px="sm" py="xs">
        <Title order={3} style={{ overflowWrap: 'anywhere' }}>
          {nameOf(edit)}{' '}
          <Text span inherit c="dimmed" fw={400}>
            on {cluster}
          </Text>
        </Title>
        <Badge color={isAffected ? 'blue' : colour}>{isAffected ? 'affected' : word}</Badge>
        <Text size="sm" c="dimmed" ml="auto">
          {isRendered
            ? counts.length > 0 && `Resources: ${counts.join(', ')}`
            : subject?.kind === 'Release' && 'Not rendered'}
        </Text>
      </Group>
      {!isAffected && document.map((part) => <PartDiff key={part.id} part={part} isOpenAtFirst={!isBrief} />)}
      {isAffected && isRendered && changed.length === 0 && (
        <Text size="sm" c="dimmed" px="sm" pb="xs">
          It reads what is edited, but its values and resources stay the same.
        </Text>
      )}
      {changed.map((part) => (
        <PartDiff
          key={part.id}
          part={part}
          isOpenAtFirst={!isBrief && part.change === 'changed' && part.kind !== 'Values'}
        />
      ))}
    </Paper>
  );
}
