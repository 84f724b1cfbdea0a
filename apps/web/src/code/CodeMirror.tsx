import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { indentOnInput } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import classes from './code.module.css';
import type { CodeViewProps } from './CodeView';
import { yamlColours } from './colours';
import { fromOutside, lineAt, marks, markError, markMatches, replaceText } from './marks';

/** Tab is left to the browser, so that the keyboard can always leave the editor, and Ctrl Enter to the page. */
const keys = [...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap, ...searchKeymap];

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
        keymap.of(keys),
        language === 'yaml' ? yamlColours : EditorView.lineWrapping,
        isReadOnly ? EditorState.readOnly.of(true) : [history(), language === 'yaml' ? [yaml(), indentOnInput()] : []],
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
