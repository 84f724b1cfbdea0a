import { Text } from '@mantine/core';
import type { Cluster, Finding } from '@slipway/contracts';
import type { Path } from '@slipway/kubocd/editing';
import type { ReactNode } from 'react';
import { startsWith } from '../form/values';
import { ButtonLink } from '../page/links';
import { EmptyState, ErrorState, Loading } from '../page/states';
import { Advanced } from './Advanced';
import classes from './editor.module.css';
import { Parameters } from './Parameters';
import { namePath, namespacePathOn, textAt } from './release-text';
import { Target, type ClusterChoice } from './Target';
import type { DraftState } from './use-draft';
import type { Sources } from './use-sources';

interface FormPaneProps {
  draft: DraftState;
  sources: Sources;
  cluster: Cluster;
  choice?: ClusterChoice;
  currentTag?: string;
  findings: Finding[];
  revealed?: Path;
}

/** The draft as fields: where it goes, its parameters, and the rest. */
export function FormPane({
  draft,
  sources,
  cluster,
  choice,
  currentTag,
  findings,
  revealed,
}: FormPaneProps): ReactNode {
  const { outline, source, inputs, context, secretPaths } = sources;
  if (draft.text.trim() === '') {
    return (
      <EmptyState
        title="Start from a Package or from a file"
        action={<ButtonLink to="/catalog">Open the catalog</ButtonLink>}
      >
        Pick a Package in the catalog, or paste or drop a Release’s YAML on this page.
      </EmptyState>
    );
  }
  const namespace = textAt(outline, ['spec', 'targetNamespace']) || textAt(outline, ['metadata', 'namespace']);
  const isConnected = cluster.connections.some((connection) => connection.source === 'api');
  const errorAt = (path: Path): string | undefined =>
    findings.find(({ severity, field }) => severity === 'error' && startsWith(field, path))?.message;
  return (
    <div inert={draft.error !== undefined} className={classes.fields}>
      <Target
        {...{ outline, cluster, choice, currentTag, inputs, context }}
        nameError={errorAt(namePath)}
        namespaceError={errorAt(namespacePathOn(cluster))}
        onChange={draft.change}
      />
      <div>
        {source.error && <ErrorState error={source.error} onRetry={source.retry} />}
        {source.latest ? (
          <Parameters
            {...{ secretPaths, context, findings, revealed }}
            document={draft.document}
            opened={source.latest}
            secretsIn={isConnected ? { cluster: cluster.name, namespace } : undefined}
            onChange={draft.change}
          />
        ) : source.isMissing ? (
          <Text size="sm" c="dimmed" mt="xs">
            There is no form without the Package. The Release YAML tab still works.
          </Text>
        ) : (
          <Loading />
        )}
      </div>
      <Advanced
        {...{ outline, inputs, revealed }}
        definition={source.latest?.definition}
        isPlatform={cluster.role === 'platform'}
        onChange={draft.change}
      />
    </div>
  );
}
