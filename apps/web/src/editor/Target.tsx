import { Autocomplete, MultiSelect, Select, TextInput } from '@mantine/core';
import type { Cluster, PreviewInputs } from '@slipway/contracts';
import type { ExplainedContext } from '@slipway/kubocd';
import { setPath, valueAt, type Plain } from '@slipway/kubocd/editing';
import { memo, type ReactNode } from 'react';
import { mayDeployTo } from '../clusters/queries';
import { longListProps } from '../form/widgets/ChoiceWidgets';
import { isOffered, useVersions } from '../releases/versions';
import classes from './editor.module.css';
import {
  inNamespace,
  movedBetween,
  namePath,
  namespacePathOn,
  repositoryPath,
  tagPath,
  textAt,
  withField,
} from './release-text';
import type { ChangeText } from './use-draft';

/** The clusters that a new Release may go to. An existing one cannot move or be renamed. */
export interface ClusterChoice {
  clusters: Cluster[];
  onCluster: (name: string) => void;
}

interface TargetProps {
  /** The Release without its parameters. */
  outline: Plain | undefined;
  cluster: Cluster;
  choice?: ClusterChoice;
  currentTag?: string;
  inputs?: PreviewInputs;
  context?: ExplainedContext;
  nameError?: string;
  namespaceError?: string;
  onChange: ChangeText;
}

const contextsPath = ['spec', 'contexts'];

/** Where the Release goes, what it is called, and which version and Contexts it uses. */
export const Target = memo(function Target({
  outline,
  cluster,
  choice,
  currentTag,
  inputs,
  context,
  nameError,
  namespaceError,
  onChange,
}: TargetProps): ReactNode {
  const repository = textAt(outline, repositoryPath);
  const tag = textAt(outline, tagPath);
  const versions = useVersions(repository).data ?? [];
  const version = versions.find((each) => each.tag === tag);
  const tags = new Set([...versions.filter(isOffered).map((each) => each.tag), currentTag ?? tag, tag].filter(Boolean));
  const noteOn = (each: string): string | undefined =>
    each === currentTag
      ? 'current'
      : versions.find((known) => known.tag === each && known.state !== 'published')?.state;
  const namespaces = new Set([
    ...(inputs?.namespaces ?? []),
    ...cluster.writableNamespaces.filter((name) => !name.includes('*')),
  ]);

  const written = valueAt(outline, contextsPath);
  const ownNamespace = textAt(outline, ['metadata', 'namespace']);
  const chosen = new Map(
    (Array.isArray(written) ? written : []).map((entry) => [
      `${textAt(entry, ['namespace']) || ownNamespace}:${textAt(entry, ['name'])}`,
      entry,
    ]),
  );
  const available = new Map(
    inputs?.settings.contexts
      .filter(({ spec }) => !spec.abstract)
      .map(({ metadata: { namespace, name } }) => [`${namespace}:${name}`, { name, namespace }]),
  );
  const defaults =
    context?.layers.filter(({ origin, parentOf }) => !parentOf && (origin === 'cluster' || origin === 'namespace')) ??
    [];

  return (
    <div className={classes.target}>
      {choice && (
        <>
          <Select
            {...longListProps}
            label="Cluster"
            data={choice.clusters.map(({ name }) => name)}
            value={cluster.name}
            onChange={(name) => {
              const next = choice.clusters.find((each) => each.name === name) ?? cluster;
              onChange((text) => movedBetween(text, cluster, next));
              choice.onCluster(next.name);
            }}
          />
          <Autocomplete
            size="xs"
            label="Namespace"
            error={namespaceError}
            wrapperProps={{ 'data-field': JSON.stringify(namespacePathOn(cluster)) }}
            data={[...namespaces].filter((name) => mayDeployTo(cluster, name)).toSorted()}
            filter={({ options, search }) =>
              options
                .filter((option) => namespaces.has(search) || ('value' in option && option.value.includes(search)))
                .slice(0, 100)
            }
            spellCheck={false}
            value={textAt(outline, namespacePathOn(cluster))}
            onChange={(namespace) => onChange((text) => inNamespace(text, cluster, namespace))}
          />
          <TextInput
            size="xs"
            label="Name"
            error={nameError}
            wrapperProps={{ 'data-field': JSON.stringify(namePath) }}
            autoComplete="off"
            spellCheck={false}
            value={textAt(outline, namePath)}
            onChange={({ target: { value } }) => onChange((text) => setPath(text, namePath, value))}
          />
        </>
      )}
      <Select
        {...longListProps}
        label="Version"
        wrapperProps={{ 'data-field': JSON.stringify(['spec', 'package']) }}
        inputWrapperOrder={['label', 'input', 'description']}
        description={
          version?.message ??
          (currentTag && currentTag !== tag ? `From ${currentTag}. What you have set is carried along.` : undefined)
        }
        data={[...tags].map((each) => ({ value: each, label: noteOn(each) ? `${each} (${noteOn(each)})` : each }))}
        value={tag || null}
        onChange={(next) => next && onChange((text) => setPath(text, tagPath, next))}
      />
      <MultiSelect
        size="xs"
        className={choice && classes.wide}
        label="Contexts"
        wrapperProps={{ 'data-field': JSON.stringify(contextsPath) }}
        inputWrapperOrder={['label', 'input', 'description']}
        description={`Shared settings, such as domains.${defaults.length > 0 ? ` Applied already: ${defaults.map(({ name }) => name).join(', ')}` : ''}`}
        placeholder={chosen.size === 0 ? 'No further Context' : undefined}
        searchable
        limit={100}
        comboboxProps={{ keepMounted: false }}
        data={[...new Set([...available.keys(), ...chosen.keys()])]}
        value={[...chosen.keys()]}
        onChange={(keys) =>
          onChange((text) =>
            withField(
              text,
              contextsPath,
              keys.map((key) => chosen.get(key) ?? available.get(key) ?? null),
            ),
          )
        }
      />
    </div>
  );
});
