import { Alert } from '@mantine/core';
import type { Origin } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { CodeView } from '../code/CodeView';
import { TextActions } from '../code/TextActions';
import { Section } from '../page/Section';

export function OriginNotices({ origin }: { origin: Origin }): ReactNode {
  return (
    <>
      {origin.parked && (
        <Alert color="orange" title="Parked">
          No Kustomization syncs this file, so it does not reach the cluster.
        </Alert>
      )}
      {origin.notices.map((notice) => (
        <Alert key={notice} color="blue" role="note">
          {notice}
        </Alert>
      ))}
    </>
  );
}

export function DocumentSection({ title, name, text }: { title: string; name: string; text: string }): ReactNode {
  return (
    <Section title={title} actions={<TextActions text={text} fileName={`${name}.yaml`} />}>
      <CodeView label={title} value={text} maxHeight="44rem" />
    </Section>
  );
}
