import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { parseSyntax, TemplateError, type Syntax } from '@slipway/gotemplate';

/** One thing that a template does. */
export interface Action {
  /** Absent for a definition. */
  pipeline?: Syntax.Pipeline;
  /** `action`, or the keyword that opens it. */
  kind: string;
  offset: number;
  /** Its text with all that decides its meaning: the blocks around it and the variables set before it. */
  meaning: string;
  /** It is inside `with`, `range` or a definition, where the dot is something else. */
  isNested: boolean;
}

export function actionsOf(text: string): Action[] {
  if (!text.includes('{{')) return [];
  let definitions;
  try {
    definitions = parseSyntax({ name: '', text });
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    // It fails before any of it runs, and the render says why.
    return [];
  }

  const actions: Action[] = [];
  let variables = '';
  const add = (kind: string, pipeline: Syntax.Pipeline | undefined, around: string[]): string => {
    const source = `${kind} ${pipeline ? text.slice(pipeline.start, pipeline.end).trim() : ''}`;
    const isNested = around.some((opening) => !opening.startsWith('if '));
    actions.push({
      kind,
      pipeline,
      offset: pipeline?.start ?? 0,
      meaning: [variables, ...around, source].join('\0'),
      isNested,
    });
    if (pipeline?.targets.length) variables = bytesToHex(sha256(utf8ToBytes(variables + source)));
    return source;
  };
  const walk = ({ statements }: Syntax.Block, around: string[]): void => {
    for (const statement of statements) {
      if (statement.kind === 'action') add('action', statement.pipeline, around);
      else if (statement.kind === 'template') add(`template ${statement.name}`, statement.pipeline, around);
      else if ('otherwise' in statement) {
        let inside = around;
        for (const { pipeline, body } of statement.kind === 'range' ? [statement] : statement.branches) {
          inside = [...inside, add(statement.kind, pipeline, inside)];
          walk(body, inside);
        }
        walk(statement.otherwise, [...inside, 'if not']);
      }
    }
  };
  for (const { name, body } of definitions) walk(body, name === '' ? [] : [add(`define ${name}`, undefined, [])]);
  return actions;
}

/** The actions that are not among `known`, where each known one excuses a single repeat. */
export function beyond<T extends Action>(actions: T[], known: Action[]): T[] {
  const left = new Map<string, number>();
  for (const { meaning } of known) left.set(meaning, (left.get(meaning) ?? 0) + 1);
  return actions.filter(({ meaning }) => {
    const count = left.get(meaning) ?? 0;
    left.set(meaning, count - 1);
    return count <= 0;
  });
}

const FUNCTIONS = new Set(
  `cat default indent join lower nindent print printf quote replace squote title toJson toString toYaml trim trimAll trimPrefix trimSuffix trunc upper`.split(
    ' ',
  ),
);

/** Why a developer may not write this action, if they may not. `readable` judges a path from the root. */
export function faultOf(action: Action, readable: (path: string[]) => boolean): string | undefined {
  if (action.kind !== 'action' || !action.pipeline) return `it uses ${action.kind.split(' ')[0]}`;

  const read = (path: string[]): string | undefined => (readable(path) ? undefined : `it reads .${path.join('.')}`);
  const rootedPath = ({ term, fields }: Syntax.Operand): string[] | undefined => {
    const isRoot = term.kind === 'variable' ? term.variable.name === '$' : term.kind === 'dot';
    return isRoot && !action.isNested ? [...fields] : undefined;
  };
  const inOperand = (operand: Syntax.Operand): string | undefined => {
    const { term } = operand;
    if (term.kind === 'function') return FUNCTIONS.has(term.name) ? undefined : `it calls ${term.name}`;
    if (term.kind === 'pipeline') return inPipeline(term.pipeline);
    if (term.kind !== 'dot' && term.kind !== 'variable') return undefined;
    const path = rootedPath(operand);
    return path ? read(path) : 'it reads a variable, or a dot that a block has changed';
  };
  const inCommand = ({ head, args }: Syntax.Command, stage: number): string | undefined => {
    const [first, ...keys] = args;
    const base = first && rootedPath(first);
    const literals = keys.flatMap(({ term }) => (term.kind === 'constant' ? String(term.value) : []));
    const isIndex = head.term.kind === 'function' && head.term.name === 'index';
    if (isIndex && stage === 0 && base && literals.length === keys.length) return read([...base, ...literals]);
    return [head, ...args].map(inOperand).find(Boolean);
  };
  const inPipeline = ({ targets, commands }: Syntax.Pipeline): string | undefined =>
    targets.length > 0 ? 'it sets a variable' : commands.map(inCommand).find(Boolean);
  return inPipeline(action.pipeline);
}
