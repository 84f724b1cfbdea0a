import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import classes from './code.module.css';
import type { CodeViewProps } from './CodeView';
import { fromOutside, lineAt, marks, markError, markMatches, replaceText } from './marks';

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--code-key)' },
  { tag: [tags.string, tags.special(tags.string)], color: 'var(--code-string)' },
  { tag: [tags.labelName, tags.typeName, tags.keyword], color: 'var(--code-anchor)' },
  { tag: [tags.comment, tags.meta, tags.punctuation], color: 'var(--mantine-color-dimmed)' },
]);

export function CodeMirror(props: CodeViewProps): ReactNode {
  const { label, value, onChange, language = 'yaml', markChanges = false, find = '', errorLine, goTo } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const isReadOnly = !onChange;
  const text = value.replaceAll('\r\n', '\n');
  const currentText = useEffectEvent(() => text);
  const report = useEffectEvent((typed: string) =>
    onChange?.(value.includes('\r\n') ? typed.replaceAll('\n', '\r\n') : typed),
  );

  useLayoutEffect(() => {
    const created = new EditorView({
      parent: host.current ?? undefined,
      doc: currentText(),
      extensions: [
        lineNumbers(),
        marks,
        search({ top: true }),
        // Tab is left to the browser, so that the keyboard can always leave the editor.
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
        language === 'yaml' ? [yaml(), syntaxHighlighting(colours), indentOnInput()] : EditorView.lineWrapping,
        isReadOnly ? EditorState.readOnly.of(true) : history(),
        EditorView.contentAttributes.of({
          'aria-label': label,
          tabindex: '0',
          ...(isReadOnly && { inputmode: 'none' }),
        }),
        // The page decides what a dropped file means.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) report(state.doc.toString());
        }),
      ],
    });
    view.current = created;
    return () => created.destroy();
  }, [label, language, isReadOnly]);

  useLayoutEffect(() => {
    if (view.current) replaceText(view.current, text, markChanges);
  }, [text, markChanges]);

  useEffect(() => {
    if (view.current) markMatches(view.current, find);
  }, [find]);

  useEffect(() => {
    if (view.current) markError(view.current, errorLine);
  }, [errorLine]);

  useEffect(() => {
    if (!view.current || !goTo) return;
    view.current.dispatch({ selection: { anchor: lineAt(view.current.state, goTo.line).to }, scrollIntoView: true });
    view.current.focus();
  }, [goTo]);

  return <div ref={host} className={classes.editor} />;
}
