import {
  Decoration,
  MatchDecorator,
  ViewPlugin,
  type DecorationSet,
  type EditorView,
  type ViewUpdate,
} from '@codemirror/view';

const styles = ['cm-comment', 'cm-key', 'cm-string', 'cm-anchor'].map((name) => Decoration.mark({ class: name }));

const lead = String.raw`^ *(?:- +)*`;
const quoted = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;

/** One group for each style, in their order. */
const tokens = new RegExp(
  [
    String.raw`((?<=^| )#.*|^---$)`,
    String.raw`((?=[^ ])(?<=${lead})(?:${quoted}|[\w./][^:#]*)(?=:(?: |$)))`,
    String.raw`((?<=^|[ [{])(?:${quoted}))`,
    String.raw`((?<=[:-] )[&*][\w-]+)`,
  ].join('|'),
  'g',
);

const decorator = new MatchDecorator({
  regexp: tokens,
  decoration: (match) => styles.find((_, index) => match[index + 1] !== undefined) ?? null,
});

/** Colours the lines in sight, each on its own. Parsing a large chart's manifests took half of each keystroke's time. */
export const yamlColours = ViewPlugin.fromClass(
  class {
    marks: DecorationSet;

    constructor(view: EditorView) {
      this.marks = decorator.createDeco(view);
    }

    update({ view, docChanged, viewportChanged }: ViewUpdate): void {
      if (docChanged || viewportChanged) this.marks = decorator.createDeco(view);
    }
  },
  { decorations: ({ marks }) => marks },
);
