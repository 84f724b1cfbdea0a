import { useDebouncedValue } from '@mantine/hooks';
import type { Finding, Plan } from '@slipway/contracts';
import { sameValue, valueAt } from '@slipway/kubocd/editing';
import { useState } from 'react';
import { usePlan } from '../review/use-plan';
import type { DraftState } from './use-draft';

const delay = 500;

export interface DraftChecks {
  plan?: Plan;
  error: Error | null;
  /** The plan is of an earlier text. */
  isBehind: boolean;
  /** The findings about fields that have not been touched since they were checked. */
  standing: Finding[];
  retry: () => unknown;
}

/** The server's plan of the draft, asked for once typing pauses. */
export function useChecks(cluster: string, draft: DraftState, isEnabled: boolean): DraftChecks {
  const [settled] = useDebouncedValue(draft, delay);
  const enabled = isEnabled && settled.text.trim() !== '';
  const planned = usePlan({ edits: [{ cluster, manifest: settled.text, base: settled.base }] }, { enabled });
  const [checked, setChecked] = useState(settled);
  if (planned.data && !planned.isPlaceholderData && checked !== settled) setChecked(settled);
  const answer = enabled ? planned.data : undefined;
  // A new Release conflicts only by its name, which a finding says in better words.
  const plan = answer && !draft.base ? { ...answer, conflicts: [] } : answer;
  return {
    plan,
    error: planned.error,
    isBehind: draft.text.trim() !== '' && (settled.text !== draft.text || planned.isFetching),
    standing:
      plan?.findings.filter(({ field }) =>
        sameValue(valueAt(checked.document, field), valueAt(draft.document, field)),
      ) ?? [],
    retry: planned.refetch,
  };
}
