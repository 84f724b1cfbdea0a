import type { DriftDetail, Release } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { useApi } from '../api/queries';
import { DiffView } from '../code/DiffView';
import { Panel } from '../page/Panel';
import { Section } from '../page/Section';
import { Loaded } from '../page/states';
import { Note } from '../page/text';
import { releasePath } from '../releases/reference';

export function Drift({ release }: { release: Release }): ReactNode {
  const enabled = release.drift === 'differs';
  const query = useApi<DriftDetail>(`${releasePath(release)}/drift`, {}, { enabled });
  if (!enabled) return null;
  return (
    <Section
      title="Drift"
      description="Lines with − are in Git, and lines with + in the cluster. What the server defaults is left out."
    >
      <Loaded query={query}>
        {({ git, cluster, notices }) => (
          <>
            {git === null ? (
              <Note>The cluster's version targets a namespace that your grants do not cover.</Note>
            ) : (
              <Panel>
                <DiffView label="From Git to the cluster" before={git} after={cluster} />
              </Panel>
            )}
            {notices.map((notice) => (
              <Note key={notice}>{notice}</Note>
            ))}
          </>
        )}
      </Loaded>
    </Section>
  );
}
