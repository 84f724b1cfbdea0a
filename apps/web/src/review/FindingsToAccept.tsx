import { Checkbox, Group, Paper, Text, TextInput, Title } from '@mantine/core';
import type { Finding, Plan } from '@slipway/contracts';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { countFindings, Findings } from './Findings';

/** By finding: the typed name for an uninstall, and `yes` for any other warning. */
export type Answers = Record<string, string>;

interface FindingsToAcceptProps {
  plan: Plan;
  answers: Answers;
  onAnswers: (answers: Answers) => void;
  onGoTo?: (finding: Finding) => void;
}

/** A plan's findings, each warning with the means to accept it. */
export function FindingsToAccept({ plan, answers, onAnswers, onGoTo }: FindingsToAcceptProps): ReactNode {
  function acceptance(finding: Finding): ReactNode {
    if (finding.severity !== 'warning') return null;
    const value = answers[finding.id] ?? '';
    const answer = (next: string): void => onAnswers({ ...answers, [finding.id]: next });
    return finding.code === 'uninstall' ? (
      <TextInput
        mt={6}
        maw="26rem"
        size="xs"
        autoComplete="off"
        label={`Type ${expectedAnswer(finding, plan)} to confirm`}
        value={value}
        onChange={({ target }) => answer(target.value)}
      />
    ) : (
      <Checkbox
        mt={6}
        size="xs"
        label="I accept this"
        checked={value !== ''}
        onChange={({ target }) => answer(target.checked ? 'yes' : '')}
      />
    );
  }

  const isMany = plan.edits.length + plan.affected.length > 1;
  return (
    <Paper component="section" aria-label="Findings" withBorder px="sm" py="xs">
      <Group gap="xs">
        <Title order={2} fz="md">
          Findings
        </Title>
        {plan.findings.length === 0 && (
          <IconCircleCheck size={16} color="var(--mantine-color-green-text)" aria-hidden />
        )}
        <Text size="sm" c="dimmed">
          {countFindings(plan.findings) || 'The checks found nothing.'}
        </Text>
      </Group>
      <Findings
        findings={plan.findings}
        onGoTo={onGoTo}
        placeOf={isMany ? (finding) => placeOf(finding, plan) : undefined}
        below={acceptance}
      />
    </Paper>
  );
}

/** Why the plan cannot be delivered yet. */
export function obstacleIn(plan: Plan, answers: Answers): string | undefined {
  if (plan.conflicts.length > 0) return 'Settle the conflict first.';
  if (plan.findings.some(({ severity }) => severity === 'error')) return 'Errors block this Change.';
  const open = plan.findings.filter(
    (finding) => finding.severity === 'warning' && answers[finding.id] !== expectedAnswer(finding, plan),
  );
  if (open.some(({ code }) => code === 'uninstall')) return 'This uninstalls something: type the name to confirm.';
  return open.length > 0 ? 'Accept each warning first.' : undefined;
}

function expectedAnswer({ code, release, edit }: Finding, plan: Plan): string {
  return code === 'uninstall' ? ((release ?? plan.edits[edit]?.subject)?.name ?? '?') : 'yes';
}

function placeOf({ cluster, release, edit }: Finding, plan: Plan): string {
  const subject = release ?? plan.edits[edit]?.subject;
  return `${[subject?.namespace, subject?.name].filter(Boolean).join('/')} on ${cluster}`;
}
