import { Paper, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { Cluster, Finding, PreviewInputs, ReleaseDetail } from '@slipway/contracts';
import {
  explainContext,
  readRelease,
  RenderError,
  type ExplainedContext,
  type PackageDefinition,
} from '@slipway/kubocd';
import { lineOfPath, withValueAt, type Path, type Plain } from '@slipway/kubocd/editing';
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { apiPath } from '../api/client';
import { useApi } from '../api/queries';
import { useSession } from '../api/session';
import { CodeView } from '../code/CodeView';
import { download } from '../code/download';
import { parametersOf, parametersPath } from '../form/parameters';
import { focusField } from '../form/Row';
import { ButtonLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { EmptyState, ErrorState, Loading } from '../page/states';
import { Preview, type PreviewTab } from '../preview/Preview';
import { useRenderer } from '../preview/use-rendering';
import { usePlan } from '../review/use-plan';
import { Advanced } from './Advanced';
import { Checks } from './Checks';
import { DraftActions } from './DraftActions';
import { DraftNotices } from './DraftNotices';
import classes from './editor.module.css';
import { Parameters } from './Parameters';
import { namePath, repositoryPath, tagPath, textAt } from './release-text';
import { ReleaseReview } from './ReleaseReview';
import { draftFragment, storeDraft, withoutSecrets, type SafeDraft } from './stored-draft';
import { Target } from './Target';
import { useAutosave } from './use-autosave';
import { readDraft, useDraft } from './use-draft';
import { usePackage } from './use-package';
import { useStable } from './use-stable';

interface EditorProps {
  title: string;
  trail: ReactNode[];
  /** Tells this page's draft from the others in the browser's storage. */
  draftKey: string;
  startText: string;
  cluster: Cluster;
  /** The Release being edited, as it was when the page opened. */
  release?: ReleaseDetail;
  notices?: string[];
  /** For a new Release. */
  choice?: { clusters: Cluster[]; onCluster: (name: string) => void };
  isReviewing: boolean;
  onReviewing: (isReviewing: boolean) => void;
}

const planDelay = 500;

/** One draft in three views: the form, its YAML and what it renders. Then its Review. */
export function Editor({
  title,
  trail,
  draftKey,
  startText,
  cluster,
  release,
  notices = [],
  choice,
  isReviewing,
  onReviewing,
}: EditorProps): ReactNode {
  const userId = useSession().data?.user.id;
  const [storageKey] = useState(`${userId} ${draftKey}`);
  const original = { text: release?.manifest ?? startText, base: release?.revision };
  const draft = useDraft(storageKey, original, startText);
  const { text, base, baseText = original.text, document, change } = draft;
  const [isDelivered, setDelivered] = useState(false);
  const [tab, setTab] = useState<PreviewTab>(parametersOf(document) && text !== '' ? 'manifests' : 'yaml');
  const [revealed, reveal] = useState<Path>();
  const [line, goToLine] = useState<{ line: number }>();

  const outline = useStable(withValueAt(document, parametersPath, undefined));
  const baseDocument = useMemo(() => readDraft(baseText).document, [baseText]);
  const [repository, tag, name] = [
    textAt(outline, repositoryPath),
    textAt(outline, tagPath),
    textAt(outline, namePath),
  ];
  const renderer = useRenderer();
  const chosen = usePackage(renderer, repository, tag, cluster.name);
  const running = usePackage(
    renderer,
    release ? textAt(baseDocument, repositoryPath) : '',
    textAt(baseDocument, tagPath),
    cluster.name,
  );
  const inputsQuery = useApi<PreviewInputs>(apiPath`/api/clusters/${cluster.name}/preview-inputs`);
  const inputs = inputsQuery.data;
  const definition = chosen.latest?.definition;
  const context = useMemo(
    () => contextOf(outline, release?.namespace, inputs, definition),
    [outline, release, inputs, definition],
  );
  const secretPaths = useStable(
    Object.entries(chosen.latest?.version.hints ?? {})
      .flatMap(([path, { secret, widget }]) => (secret || widget === 'password' ? [path] : []))
      .concat(inputs?.secretPaths ?? []),
  );

  const [settledText] = useDebouncedValue(text, planDelay);
  const planned = usePlan(
    { edits: [{ cluster: cluster.name, manifest: settledText, base }] },
    { enabled: !isReviewing && settledText.trim() !== '' },
  );
  const isBehind = text.trim() !== '' && (settledText !== text || planned.isFetching);

  const safeDraft = (): SafeDraft =>
    withoutSecrets({ text: draft.readableText, base }, baseDocument, {
      secretPaths,
      schema: definition?.schema.parameters,
    });
  // Until the Package and the cluster have said what is secret, nothing is stored.
  const knowsSecrets = inputs !== undefined && (chosen.exact !== undefined || chosen.error !== null);
  useAutosave(() => {
    if (isDelivered || text === startText) storeDraft(storageKey, undefined);
    else if (knowsSecrets) storeDraft(storageKey, safeDraft());
    // The link's draft is ours now; on a reload it must not replace what was typed since.
    if (knowsSecrets && location.hash) history.replaceState(history.state, '', location.pathname + location.search);
  }, `${knowsSecrets} ${isDelivered} ${base} ${text}`);

  function showLine(number: number): void {
    setTab('yaml');
    goToLine({ line: number });
  }
  function goTo({ field }: Finding): void {
    if (isReviewing) onReviewing(false);
    reveal([...field]);
  }
  useFieldFocus(isReviewing ? undefined : revealed, (field) => showLine(draft.error?.line ?? lineOfPath(text, field)));

  if (isReviewing) {
    return (
      <>
        <PageHeader title={`Review: ${name || title}`} trail={trail} />
        <ReleaseReview
          draft={draft}
          cluster={cluster.name}
          current={release}
          onBack={() => onReviewing(false)}
          onGoTo={goTo}
          onDone={() => setDelivered(true)}
        />
      </>
    );
  }
  const unavailable =
    inputsQuery.error && !inputs
      ? `There is no preview, as the cluster’s settings cannot be read: ${inputsQuery.error.message}`
      : chosen.error || !repository || !tag
        ? 'There is no preview without the Package.'
        : undefined;
  return (
    <div className={classes.editor}>
      <PageHeader
        title={title}
        trail={trail}
        actions={
          <DraftActions
            fixedName={release?.name}
            canUndo={draft.past.length > 0}
            onUndo={draft.undo}
            onReplace={(next) => draft.restart({ text: baseText, base }, next)}
            onDownload={() => download(`${name || 'release'}.yaml`, text)}
            makeLink={() =>
              `${location.origin}${location.pathname}${linkSearch(choice && cluster)}#${draftFragment(safeDraft())}`
            }
          />
        }
      />
      <div className={classes.panes}>
        <Paper component="section" aria-label="Form" withBorder className={classes.form}>
          <DraftNotices
            draft={draft}
            notices={notices}
            onDiscard={() => draft.restart(original, startText)}
            onShowError={() => showLine(draft.error?.line ?? 1)}
          />
          {text.trim() === '' ? (
            <EmptyState
              title="Start from a Package or from a file"
              action={<ButtonLink to="/catalog">Open the catalog</ButtonLink>}
            >
              Pick a Package in the catalog, or paste or drop a Release’s YAML on this page.
            </EmptyState>
          ) : (
            <div inert={draft.error !== undefined} className={classes.fields}>
              <Target
                outline={outline}
                cluster={cluster}
                choice={choice}
                currentTag={release?.tag}
                inputs={inputs}
                context={context}
                onChange={change}
              />
              <div>
                {chosen.error && <ErrorState error={chosen.error} onRetry={chosen.retry} />}
                {chosen.latest ? (
                  <Parameters
                    document={document}
                    opened={chosen.latest}
                    secretsIn={
                      cluster.connections.some(({ source }) => source === 'api')
                        ? {
                            cluster: cluster.name,
                            namespace:
                              textAt(outline, ['spec', 'targetNamespace']) ||
                              textAt(outline, ['metadata', 'namespace']),
                          }
                        : undefined
                    }
                    secretPaths={secretPaths}
                    context={context}
                    findings={(!isBehind && planned.data?.findings) || []}
                    revealed={revealed}
                    onChange={change}
                  />
                ) : chosen.error || !repository || !tag ? (
                  <Text size="sm" c="dimmed" mt="xs">
                    There is no form without the Package. The Release YAML tab still works.
                  </Text>
                ) : (
                  <Loading />
                )}
              </div>
              <Advanced
                outline={outline}
                definition={definition}
                inputs={inputs}
                isPlatform={cluster.role === 'platform'}
                revealed={revealed}
                onChange={change}
              />
            </div>
          )}
        </Paper>
        <div className={classes.results}>
          <Preview
            renderer={renderer}
            inputs={inputs}
            content={chosen.exact?.content}
            text={text}
            namespace={release?.namespace}
            current={release && { content: running.exact?.content, text: baseText }}
            context={context}
            unavailable={unavailable}
            name={name || 'release'}
            tab={tab}
            onTab={(next) => {
              setTab(next);
              goToLine(undefined);
            }}
          >
            <CodeView
              label="Release YAML"
              value={text}
              onChange={(next) => change(() => next)}
              markChanges
              errorLine={draft.error?.line}
              goTo={line}
              maxHeight="fill"
            />
          </Preview>
          <Checks
            plan={planned.data}
            error={planned.error}
            isBehind={isBehind}
            obstacle={
              text.trim() === ''
                ? 'Nothing to check yet.'
                : release && text === baseText
                  ? 'Nothing is changed yet.'
                  : undefined
            }
            onGoTo={goTo}
            onRetry={planned.refetch}
            onReview={() => {
              reveal(undefined);
              onReviewing(true);
            }}
          />
        </div>
      </div>
    </div>
  );
}

function contextOf(
  outline: Plain | undefined,
  namespace: string | undefined,
  inputs?: PreviewInputs,
  definition?: PackageDefinition,
): ExplainedContext | undefined {
  try {
    const placed = namespace ? withValueAt(outline, ['metadata', 'namespace'], namespace) : outline;
    return inputs && explainContext(readRelease(placed), inputs.settings, definition);
  } catch (error) {
    // The preview shows the same failure, with its cause.
    if (error instanceof RenderError) return undefined;
    throw error;
  }
}

function linkSearch(cluster: Cluster | undefined): string {
  const search = new URLSearchParams(location.search);
  if (cluster) search.set('cluster', cluster.name);
  return search.size > 0 ? `?${search}` : '';
}

/** Focuses a field once the folds around it have opened. One that the form does not show goes to `otherwise`. */
function useFieldFocus(field: Path | undefined, otherwise: (field: Path) => void): void {
  const fallBack = useEffectEvent(otherwise);
  useEffect(() => {
    if (field && !focusField(field, 2)) fallBack(field);
  }, [field]);
}
