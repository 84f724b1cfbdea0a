import { lazy, Suspense, type ReactNode } from 'react';
import classes from './code.module.css';

export interface CodeViewProps {
  /** Read out by screen readers. */
  label: string;
  value: string;
  /** Without it the text is read-only. Line endings come back as they were given. */
  onChange?: (text: string) => void;
  language?: 'yaml' | 'text';
  /** Marks the lines that differ from the previous `value`, and scrolls to the first. */
  markChanges?: boolean;
  /** Marks every occurrence of this text, and scrolls to the first. */
  find?: string;
  errorLine?: number;
  /** Each new object moves the cursor and the focus to its line. */
  goTo?: { line: number };
  /** A CSS length, or `fill` to take the height of a flex parent. */
  maxHeight?: string;
}

const CodeMirror = lazy(async () => ({ default: (await import('./CodeMirror')).CodeMirror }));

/** A YAML viewer or editor. CodeMirror is fetched on first use, and the plain text shows meanwhile. */
export function CodeView(props: CodeViewProps): ReactNode {
  const { maxHeight = '32rem', value } = props;
  const fills = maxHeight === 'fill';
  return (
    <div className={classes.frame} data-fill={fills || undefined} style={fills ? undefined : { maxHeight }}>
      <Suspense fallback={<pre className={classes.plain}>{value}</pre>}>
        <CodeMirror {...props} />
      </Suspense>
    </div>
  );
}
