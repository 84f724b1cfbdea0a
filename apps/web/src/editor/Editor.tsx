import { Paper } from '@mantine/core';
import type { Cluster, Finding, ReleaseDetail } from '@slipway/contracts';
import { lineOfPath, type Path } from '@slipway/kubocd/editing';
import { Navigate, useNavigate, useSearch } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { useSession } from '../api/session';
import { CodeView } from '../code/CodeView';
import { download } from '../code/download';
import { parametersOf } from '../form/parameters';
import { focusField } from '../form/focus-field';
import { PageHeader, type Heading } from '../page/PageHeader';
import { Preview, type PreviewTab } from '../preview/Preview';
import { useRenderer } from '../preview/use-rendering';
import { Checks } from './Checks';
import { DraftActions } from './DraftActions';
import { DraftNotices } from './DraftNotices';
import classes from './editor.module.css';
import { FormPane } from './FormPane';
import { namePath, textAt } from './release-text';
import { ReleaseReview } from './ReleaseReview';
import { draftFragment, withoutSecrets, type SafeDraft } from './stored-draft';
import type { ClusterChoice } from './Target';
import { useAutosave } from './use-autosave';
import { useChecks } from './use-checks';
import { readDraft, useDraft } from './use-draft';
import { usePackage } from './use-package';
import { useSources } from './use-sources';

interface EditorProps {
  heading: Heading;
  /** Tells this page's draft from the others in the browser's storage. */
  draftKey: string;
  startText: string;
  cluster: Cluster;
  /** The Release being edited, as it was when the page opened. */
  release?: ReleaseDetail;
  notices?: string[];
  /** For a new Release. */
  choice?: ClusterChoice;
}

/** One draft in three views: the form, its YAML and what it renders. Then its Review. */
export function Editor(props: EditorProps): ReactNode {
  const { heading, draftKey, startText, cluster, release, notices = [], choice } = props;
  const navigate = useNavigate();
  const isReviewing = useSearch({ strict: false }).step === 'review';
  function onReviewing(isOn: boolean): void {
    const place = choice && { cluster: cluster.name };
    void navigate({ to: '.', search: (old) => ({ ...old, ...place, step: isOn ? 'review' : undefined }) });
  }
  const [storageKey] = useState(`${useSession().data?.user.id} ${draftKey}`);
  const original = { text: release?.manifest ?? startText, base: release?.revision };
  const draft = useDraft(storageKey, original, startText);
  const { text, base, baseText = original.text } = draft;
  const baseDocument = useMemo(() => readDraft(baseText).document, [baseText]);
  const name = textAt(draft.document, namePath) || 'release';

  const renderer = useRenderer();
  const sources = useSources(renderer, draft.document, cluster.name, release?.namespace);
  const running = usePackage(renderer, release && baseDocument, cluster.name);
  const checks = useChecks(cluster.name, draft, !isReviewing);

  const [isDelivered, setDelivered] = useState(false);
  const { secretRules } = sources;
  const safeDraft =
    secretRules && ((): SafeDraft => withoutSecrets({ text: draft.readableText, base }, baseDocument, secretRules));
  useAutosave(
    storageKey,
    isDelivered || text === startText ? () => undefined : safeDraft,
    `${isDelivered} ${base} ${text}`,
  );

  const [tab, setTab] = useState<PreviewTab>(() => (hasForm(text) ? 'manifests' : 'yaml'));
  const [revealed, reveal] = useState<Path>();
  const [line, goToLine] = useState<{ line: number }>();
  function showTab(next: PreviewTab, lineNumber?: number): void {
    setTab(next);
    goToLine(lineNumber ? { line: lineNumber } : undefined);
  }
  function goTo({ field }: Finding): void {
    if (isReviewing) onReviewing(false);
    reveal([...field]);
  }
  useFieldFocus(isReviewing ? undefined : revealed, (field) =>
    showTab('yaml', draft.error?.line ?? lineOfPath(text, field)),
  );

  if (isReviewing) {
    return (
      <>
        <PageHeader {...heading} title={isDelivered ? heading.title : `Review: ${name}`} />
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
  // The browser's Back button must not lead to a draft that is already delivered.
  if (isDelivered) return <Navigate to="/releases" search={{ cluster: cluster.name }} replace />;
  const actions = (
    <DraftActions
      fixedName={release?.name}
      onUndo={draft.past.length > 0 ? draft.undo : undefined}
      onReplace={(next) => {
        draft.replace(next);
        if (!hasForm(next)) showTab('yaml');
      }}
      onDownload={() => download(`${name}.yaml`, text)}
      makeLink={safeDraft && (() => linkTo(safeDraft(), choice && cluster))}
    />
  );
  return (
    <div className={classes.editor}>
      <PageHeader {...heading} actions={actions} />
      <div className={classes.panes}>
        <Paper component="section" aria-label="Form" withBorder className={classes.form}>
          <DraftNotices
            draft={draft}
            notices={notices}
            onDiscard={() => draft.restart(original, startText)}
            onShowError={() => showTab('yaml', draft.error?.line)}
          />
          <FormPane
            {...{ draft, sources, cluster, choice, revealed }}
            currentTag={release?.tag}
            findings={checks.standing}
          />
        </Paper>
        <div className={classes.results}>
          <Preview
            {...{ renderer, text, name, tab }}
            inputs={sources.inputs}
            content={sources.source.exact?.content}
            context={sources.context}
            unavailable={sources.unavailable}
            namespace={release?.namespace}
            current={release && { content: running.exact?.content, text: baseText }}
            onTab={showTab}
          >
            <CodeView
              label="Release YAML"
              value={text}
              onChange={(next) => draft.change(() => next)}
              markChanges
              errorLine={draft.error?.line}
              goTo={line}
              maxHeight="fill"
            />
          </Preview>
          <Checks
            checks={checks}
            obstacle={
              text.trim() === ''
                ? 'Nothing to check yet.'
                : release && text === baseText
                  ? 'Nothing is changed yet.'
                  : undefined
            }
            onGoTo={goTo}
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

function hasForm(text: string): boolean {
  const { document } = readDraft(text);
  return Boolean(document) && parametersOf(document) !== undefined;
}

/** For a new Release the link names the cluster, as the reader's first one may be another. */
function linkTo(draft: SafeDraft, cluster: Cluster | undefined): string {
  const link = new URL(location.href);
  if (cluster) link.searchParams.set('cluster', cluster.name);
  link.hash = draftFragment(draft);
  return link.href;
}

/** Focuses a field once the folds around it have opened. One that the form does not show goes to `otherwise`. */
function useFieldFocus(field: Path | undefined, otherwise: (field: Path) => void): void {
  const fallBack = useEffectEvent(otherwise);
  useEffect(() => {
    if (field && !focusField(field, 2)) fallBack(field);
  }, [field]);
}
