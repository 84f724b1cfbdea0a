import {
  explainContextObject,
  readContext,
  readRelease,
  resolveConfig,
  settingsUsedBy,
  type ClusterSettings,
  type ContextObject,
} from '../index.js';
import { sameValue } from '../editing/index.js';
import { jsonAt, mapAt } from '../json.js';
import { nameOfContext } from './checks/contexts.js';
import { isDocument, malformed, readDocument, type Document } from './document.js';
import { error, warning, type Observation } from './finding.js';
import type { PlanInput } from './input.js';
import type { ContextEffect } from './output.js';
import { attempt } from './release/attempt.js';
import { listed } from './wording.js';

type ContextEdit = Pick<PlanInput, 'before' | 'after' | 'namespace'>;

function contextIn(text: string | undefined, namespace?: string): ContextObject | undefined {
  const read = text === undefined ? undefined : readDocument(text, namespace);
  return read && isDocument(read) && read.subject.kind === 'Context'
    ? attempt(() => readContext(read.object))
    : undefined;
}

function withContext(settings: ClusterSettings, name: string, context: ContextObject | undefined): ClusterSettings {
  const others = settings.contexts.filter((each) => nameOfContext(each) !== name);
  return { ...settings, contexts: context ? [...others, context] : others };
}

/** The settings that some edits lead to. One that is not a valid Context changes nothing: its own plan says why. */
export function contextEffect(current: ClusterSettings, edits: readonly ContextEdit[]): ContextEffect {
  let settings = current;
  const changed = new Set<string>();
  for (const edit of edits) {
    const [before, after] = [edit.before, edit.after].map((text) => contextIn(text, edit.namespace));
    const context = edit.after === undefined ? before : after;
    if (!context) continue;
    settings = withContext(settings, nameOfContext(context), after);
    if (!sameValue(before && mapAt(before.spec), after && mapAt(after.spec))) changed.add(nameOfContext(context));
  }
  const affects = (text: string, namespace?: string): boolean => {
    const read = readDocument(text, namespace);
    const release = isDocument(read) ? attempt(() => readRelease(read.object)) : undefined;
    const used = release ? [current, settings].flatMap((each) => settingsUsedBy(release, each).contexts) : [];
    return used.some((context) => changed.has(nameOfContext(context)));
  };
  return { settings, affects };
}

/** The Context itself. What it does to Releases is planned for each of them. */
export function checkContextEdit({ cluster }: PlanInput, before?: Document, after?: Document): Observation[] {
  if (!after) return before ? checkDeletion(cluster.settings, before) : [];
  const context = attempt(() => readContext(after.object), malformed);
  if (!('spec' in context)) return [context];
  const name = nameOfContext(context);
  const findings = attempt(
    () => (explainContextObject(context, withContext(cluster.settings, name, context)), []),
    ({ message }) => [error('context-unresolved', message, ['spec', 'parents'])],
  );
  const isTaken = !before && cluster.settings.contexts.some((each) => nameOfContext(each) === name);
  const taken = error('name-taken', `The Context ${name} exists already. Edit it, or choose another name.`, [
    'metadata',
    'name',
  ]);
  return isTaken ? [taken] : findings;
}

function checkDeletion(settings: ClusterSettings, { subject, object }: Document): Observation[] {
  const name = `${subject.namespace}/${subject.name}`;
  if (jsonAt(object, 'spec', 'protected') === true) {
    return [
      error('protected', `The Context ${name} is protected. Lift that first, in a Change of its own.`, [
        'spec',
        'protected',
      ]),
    ];
  }
  const children = settings.contexts.filter(({ metadata, spec }) =>
    spec.parents?.some((parent) => `${parent.namespace || metadata.namespace}/${parent.name}` === name),
  );
  const defaults = attempt(() => resolveConfig(settings))?.defaultContexts ?? [];
  const users = [
    ...children.map((child) => `the Context ${nameOfContext(child)}`),
    ...(defaults.some((each) => `${each.namespace}/${each.name}` === name) ? ["the cluster's Config"] : []),
  ];
  if (users.length === 0) return [];
  return [
    warning('context-in-use', `The Context ${name} is named by ${listed(users)}, which will be in error without it.`),
  ];
}
