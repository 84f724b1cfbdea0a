import { Alert, Button, Checkbox } from '@mantine/core';
import { differencesOf, promote, type Difference } from '@slipway/kubocd/promotion';
import { useMemo, useState, type ReactNode } from 'react';
import { CodeView } from '../code/CodeView';
import { DiffView } from '../code/DiffView';
import { DifferenceName, keyOfDifference, sideColumns, WhyItStays } from '../matrix/differences';
import { DataTable, type Column } from '../page/DataTable';
import { Panel } from '../page/Panel';
import { Section } from '../page/Section';
import type { ReleaseReference } from '../releases/reference';
import { ChangeSteps } from './ChangeSteps';
import { OpenRelease } from './ReleaseChange';

/** Each `document` is masked. Only the target's `manifest`, which the promotion edits, is in clear. */
export interface PromotionSides {
  source: { cluster: string; document: string };
  /** Without a revision, the Release is new there. */
  target: ReleaseReference & { document: string; manifest: string; revision?: string };
}

interface PromotionProps extends PromotionSides {
  /** The text in the target's open pull request. */
  proposed?: string;
  onReviewing: (isReviewing: boolean) => void;
}

export function Promotion({ source, target, proposed, onReviewing }: PromotionProps): ReactNode {
  const isNew = target.revision === undefined;
  const differences = useMemo(() => differencesOf(source.document, target.document), [source, target]);
  // Settings such as Contexts and timeouts are more often a cluster's own, so they travel only when ticked.
  const [chosen, setChosen] = useState(() =>
    differences.filter(({ stays, kind }) => !stays && (isNew || kind !== 'setting')),
  );
  const [typed, setTyped] = useState<string>();
  const manifest =
    typed ??
    promote(
      proposed ?? target.manifest,
      differences.filter((difference) => chosen.includes(difference)),
    );

  const columns: Column<Difference>[] = [
    {
      header: 'Travels',
      cell: (difference) => (
        <Checkbox
          label={<DifferenceName difference={difference} />}
          disabled={difference.stays !== undefined || typed !== undefined}
          checked={chosen.includes(difference)}
          onChange={({ currentTarget }) =>
            setChosen(currentTarget.checked ? [...chosen, difference] : chosen.filter((other) => other !== difference))
          }
        />
      ),
    },
    ...sideColumns(source.cluster, target.cluster),
  ];
  if (differences.some(({ stays }) => stays)) {
    columns.push({ header: 'Stays because', width: '19%', cell: ({ stays }) => stays && <WhyItStays stays={stays} /> });
  }
  return (
    <ChangeSteps
      prepare={() => [{ cluster: target.cluster, manifest, base: target.revision }]}
      message={`Promote ${target.name} from ${source.cluster} to ${target.cluster}`}
      disabled={!isNew && manifest === target.manifest}
      onReviewing={onReviewing}
      next={<OpenRelease release={target} />}
    >
      {isNew && (
        <Alert role="note">
          {target.name} is not on {target.cluster} yet, so this creates it. To give it secrets of its own, edit the YAML
          below.
        </Alert>
      )}
      {differences.length === 0 && !isNew && (
        <Alert color="green" role="note">
          The two Releases are the same already.
        </Alert>
      )}
      {differences.length > 0 && (
        <DataTable label="Differences" columns={columns} rows={differences} rowKey={keyOfDifference} />
      )}
      <Section
        title={`Result on ${target.cluster}`}
        actions={
          <Button
            variant="default"
            size="compact-sm"
            onClick={() => setTyped(typed === undefined ? manifest : undefined)}
          >
            {typed === undefined ? 'Edit the YAML' : 'Discard my YAML edits'}
          </Button>
        }
      >
        {typed === undefined ? (
          <Panel>
            <DiffView label="Result" before={isNew ? undefined : target.manifest} after={manifest} />
          </Panel>
        ) : (
          <CodeView label="Release YAML" value={typed} onChange={setTyped} />
        )}
      </Section>
    </ChangeSteps>
  );
}
