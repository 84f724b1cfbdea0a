import { NativeSelect, Paper, Tabs, Text } from '@mantine/core';
import type { PreviewInputs } from '@slipway/contracts';
import { formatPath, type ExplainedContext, type Failure } from '@slipway/kubocd';
import { useMemo, useState, type ReactNode } from 'react';
import { Loading } from '../page/states';
import { ContextView } from './ContextView';
import { PartsView } from './PartsView';
import classes from './preview.module.css';
import type { PackageContent, Renderer } from './renderer';
import { useRendering } from './use-rendering';
import type { Rendered } from './worker';

export type PreviewTab = 'values' | 'manifests' | 'yaml' | 'context';

interface PreviewProps {
  renderer: Renderer;
  inputs?: PreviewInputs;
  content?: PackageContent;
  text: string;
  namespace?: string;
  /** The Release as it is now, when one is being edited. */
  current?: { content?: PackageContent; text: string };
  context?: ExplainedContext;
  /** Why there is no preview, if none is on its way. */
  unavailable?: string;
  name: string;
  tab: PreviewTab;
  onTab: (tab: PreviewTab) => void;
  /** The Release YAML tab. */
  children: ReactNode;
}

const outputs = { values: 'Helm values', flux: 'Flux objects', notes: 'Usage notes' };

/** What the cluster will get. Its renderings are its own state, so that they never make the form render again. */
export function Preview(props: PreviewProps): ReactNode {
  const { renderer, inputs, content, text, namespace, current, context, unavailable, name, tab, onTab, children } =
    props;
  const [output, setOutput] = useState<keyof typeof outputs>('values');
  const before = useRendering(renderer, { inputs, namespace, ...current, isUpgrade: true });
  const baseline = before.failure ? undefined : before.rendered;
  const isUpgrade = baseline?.enabledModules ?? current !== undefined;
  const { rendered, failure } = useRendering(renderer, { inputs, content, text, namespace, isUpgrade });
  const outputChoice = useMemo(
    () => (
      <NativeSelect
        size="xs"
        flex="none"
        aria-label="Output"
        data={Object.entries(outputs).map(([value, label]) => ({ value, label }))}
        value={output}
        onChange={({ target }) => setOutput(target.value as keyof typeof outputs)}
      />
    ),
    [output],
  );

  function ofRendered(view: (rendered: Rendered) => ReactNode): ReactNode {
    if (unavailable) return <Hint>{unavailable}</Hint>;
    if (!rendered)
      return failure ? (
        <Hint>What the cluster will get appears here as soon as the Release has no error.</Hint>
      ) : (
        <Loading />
      );
    return (
      <div className={classes.stale} data-stale={failure ? true : undefined}>
        {view(rendered)}
      </div>
    );
  }

  return (
    <Paper component="section" aria-label="Preview" withBorder className={classes.preview}>
      <Tabs className={classes.panel} keepMounted={false} value={tab} onChange={(next) => onTab(next as PreviewTab)}>
        <Tabs.List className={classes.tabs}>
          <Tabs.Tab value="values">Values</Tabs.Tab>
          <Tabs.Tab value="manifests">Manifests</Tabs.Tab>
          <Tabs.Tab value="yaml">Release YAML</Tabs.Tab>
          <Tabs.Tab value="context">Context</Tabs.Tab>
        </Tabs.List>
        {failure && !unavailable && tab !== 'yaml' && <FailureBanner failure={failure} isBrief />}
        <Tabs.Panel value={tab} className={classes.panel}>
          {tab === 'values' &&
            ofRendered((parts) => (
              <PartsView
                label={outputs[output]}
                lead={outputChoice}
                parts={parts[output]}
                current={baseline?.[output]}
                language={output === 'notes' ? 'text' : 'yaml'}
                fileName={`${name}-${output}.${output === 'notes' ? 'txt' : 'yaml'}`}
              />
            ))}
          {tab === 'manifests' &&
            ofRendered(({ manifests }) => (
              <PartsView
                label="Manifests"
                parts={manifests}
                current={baseline?.manifests}
                fileName={`${name}-manifests.yaml`}
              />
            ))}
          {tab === 'yaml' && children}
          {tab === 'context' &&
            (context ? <ContextView context={context} /> : <Hint>The Context appears here once it resolves.</Hint>)}
        </Tabs.Panel>
        {/* Below the text, where its coming and going does not move the line being typed. */}
        {failure && !unavailable && tab === 'yaml' && <FailureBanner failure={failure} />}
        {(tab === 'values' || tab === 'manifests') && !unavailable && rendered && rendered.notices.length > 0 && (
          <div className={classes.banner} data-calm>
            {[...new Set(rendered.notices.map(({ message }) => message))].join('\n')}
          </div>
        )}
      </Tabs>
    </Paper>
  );
}

function Hint({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="sm" c="dimmed" ta="center" m="auto" p="lg" maw="26rem">
      {children}
    </Text>
  );
}

/** `isBrief` only names refused parameters, as their fields say what is wrong. */
function FailureBanner({ failure, isBrief }: { failure: Failure; isBrief?: boolean }): ReactNode {
  const { stage, message, place } = failure;
  const problems = (stage === 'parameters' && failure.problems) || [];
  const names = [...new Set(problems.map(({ path }) => formatPath(path)))].filter(Boolean).join(', ');
  const isUnfinished = names !== '' && problems.every(({ keyword }) => keyword === 'required');
  return (
    <output className={classes.banner} data-calm={isUnfinished || undefined}>
      {isUnfinished ? `Still to fill in: ${names}.` : isBrief && names ? `To correct in the form: ${names}.` : message}
      {place?.sourceLine && <code>{`${place.line} | ${place.sourceLine}`}</code>}
    </output>
  );
}
