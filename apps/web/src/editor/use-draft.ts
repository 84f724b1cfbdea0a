import { useWindowEvent } from '@mantine/hooks';
import { readPath, YamlTextError, type Plain } from '@slipway/kubocd/editing';
import { useCallback, useMemo, useState } from 'react';
import { linkedDraft, storedDraft, withUntouchedSecrets, type Draft } from './stored-draft';

/** Keystrokes closer together than this are undone together. */
const burst = 1000;
const maxUndos = 100;

export type ChangeText = (change: (text: string) => string) => void;

interface Reading {
  /** The last text that was valid YAML, and its value. */
  readableText: string;
  document: Plain | undefined;
  /** What is wrong with the text as it is now. */
  error?: YamlTextError;
}

interface State extends Draft, Reading {
  /** The version that `base` names. Unknown if the Release moved on while the draft lay in storage. */
  baseText?: string;
  origin?: 'storage' | 'link' | 'damaged link';
  past: Pick<State, 'text' | 'base' | 'baseText'>[];
  changedAt: number;
}

export interface DraftState extends State {
  change: ChangeText;
  /** Takes another text as a step of its own. */
  replace: (text: string) => void;
  /** Goes on from another version of the Release. */
  restart: (from: Draft, text: string) => void;
  undo: () => void;
}

export function readDraft(text: string, last?: Reading): Reading {
  try {
    return { readableText: text, document: readPath(text), error: undefined };
  } catch (error) {
    if (!(error instanceof YamlTextError)) throw error;
    return { readableText: last?.readableText ?? '', document: last?.document, error };
  }
}

function open(key: string, original: Draft, startText: string): State {
  const state = (draft: Draft, origin?: State['origin']): State => ({
    ...draft,
    ...readDraft(draft.text),
    baseText: draft.base === original.base ? original.text : undefined,
    origin,
    past: [],
    changedAt: 0,
  });
  const { document } = readDraft(original.text);
  const stored = storedDraft(key);
  const own = stored
    ? state(withUntouchedSecrets(stored, document), 'storage')
    : state({ ...original, text: startText });
  try {
    const linked = linkedDraft(location.hash);
    if (!linked) return own;
    const base = original.base && (linked.base ?? original.base);
    return { ...state({ ...withUntouchedSecrets(linked, document), base }, 'link'), past: stored ? [own] : [] };
  } catch {
    return { ...own, origin: 'damaged link' };
  }
}

function advance(state: State, next: State['past'][number], now: number): State {
  const { text, base, baseText } = state;
  const past =
    now - state.changedAt < burst && now > 0 ? state.past : [...state.past.slice(-maxUndos), { text, base, baseText }];
  return { ...state, ...next, ...readDraft(next.text, state), past, changedAt: now };
}

/** The draft's text, from a link, from storage or else `startText`, with what it reads as and its undo history. */
export function useDraft(key: string, original: Draft, startText: string): DraftState {
  const [state, setState] = useState(() => open(key, original, startText));
  // A link to the page that is already open changes only the fragment.
  useWindowEvent('hashchange', () => {
    if (!location.hash.startsWith('#draft=')) return;
    const { origin, ...linked } = open(key, original, startText);
    setState((last) => ({ ...(origin === 'link' ? advance(last, linked, 0) : last), origin }));
  });
  const change = useCallback<ChangeText>((edit) => {
    const now = Date.now();
    setState((last) => {
      const text = edit(last.text);
      return text === last.text ? last : advance(last, { text, base: last.base, baseText: last.baseText }, now);
    });
  }, []);
  return useMemo(
    () => ({
      ...state,
      change,
      replace: (text) => setState((last) => advance(last, { text, base: last.base, baseText: last.baseText }, 0)),
      restart: (from, text) =>
        setState((last) => ({
          ...advance(last, { text, base: from.base, baseText: from.text }, 0),
          origin: undefined,
        })),
      undo: () =>
        setState((last) => {
          const { text, base, baseText } = last.past.at(-1) ?? last;
          return {
            ...last,
            text,
            base,
            baseText,
            ...readDraft(text, last),
            past: last.past.slice(0, -1),
            changedAt: 0,
          };
        }),
    }),
    [state, change],
  );
}
