import { SearchCursor } from '@codemirror/search';
import { Annotation, StateEffect, StateField, Transaction } from '@codemirror/state';
import type { EditorState, Extension, Line, Range, StateEffectType } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import { diffLines } from 'diff';

/** Past this many differing lines the text is simply another one, and marking it all would say nothing. */
const maxChangedLines = 400;
const maxMatches = 2000;

/** Set on changes that came in through the `value` property and not from the keyboard. */
export const fromOutside = Annotation.define<boolean>();

const setChanged = StateEffect.define<Range<Decoration>[]>();
const setMatches = StateEffect.define<Range<Decoration>[]>();
const setError = StateEffect.define<Range<Decoration>[]>();

function layer(set: StateEffectType<Range<Decoration>[]>): Extension {
  return StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(current, { effects, changes }) {
      const next = effects.find((effect) => effect.is(set));
      return next ? Decoration.set(next.value as Range<Decoration>[], true) : current.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}

export const marks = [layer(setChanged), layer(setMatches), layer(setError)];

export function lineAt({ doc }: EditorState, number: number): Line {
  return doc.line(Math.min(Math.max(number, 1), doc.lines));
}

/** Replaces only the lines that differ, which keeps the scroll position, the cursor and the parser's work. */
export function replaceText(view: EditorView, text: string, markChanges: boolean): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const parts = diffLines(old, text, { maxEditLength: maxChangedLines });
  const changes = parts ? [] : [{ from: 0, to: old.length, insert: text }];
  const changed: Range<Decoration>[] = [];
  let [from, at] = [0, 0];
  let first: number | undefined;
  for (const { added, removed, value } of parts ?? []) {
    if (added || removed) {
      changes.push({ from, to: removed ? from + value.length : from, insert: added ? value : '' });
      first ??= at;
    }
    if (added && markChanges) {
      for (const { index } of value.matchAll(/[^\n]*\n|[^\n]+$/g)) changed.push(changedLine.range(at + index));
    }
    if (!added) from += value.length;
    if (!removed) at += value.length;
  }
  view.dispatch({
    changes,
    effects: setChanged.of(changed),
    annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
  });
  if (markChanges && first !== undefined) reveal(view, changed.length > 0 ? changed.map((line) => line.from) : [first]);
}

export function markMatches(view: EditorView, find: string): void {
  const matches: Range<Decoration>[] = [];
  const cursor = new SearchCursor(view.state.doc, find, 0, undefined, (text) => text.toLowerCase());
  while (find && matches.length < maxMatches && !cursor.next().done) {
    matches.push(match.range(cursor.value.from, cursor.value.to));
  }
  view.dispatch({ effects: setMatches.of(matches) });
  if (matches[0]) reveal(view, [matches[0].from]);
}

export function markError(view: EditorView, line: number | undefined): void {
  view.dispatch({ effects: setError.of(line ? [errorLine.range(lineAt(view.state, line).from)] : []) });
}

const changedLine = Decoration.line({ class: 'cm-changed' });
const errorLine = Decoration.line({ class: 'cm-error' });
const match = Decoration.mark({ class: 'cm-searchMatch' });

/** Scrolls to the first position unless one is in sight. CodeMirror's own scrolling would move the page too. */
function reveal(view: EditorView, positions: number[]): void {
  view.requestMeasure({
    read() {
      const { scrollTop, clientHeight } = view.scrollDOM;
      const tops = positions.map((position) => view.lineBlockAt(Math.min(position, view.state.doc.length)).top);
      const isInSight = tops.some((top) => top >= scrollTop && top < scrollTop + clientHeight - view.defaultLineHeight);
      return isInSight ? undefined : (tops[0] ?? 0) - clientHeight / 3;
    },
    write(top) {
      if (top !== undefined) view.scrollDOM.scrollTop = top;
    },
  });
}
