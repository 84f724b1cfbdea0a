import { quote } from '../format/quote.js';
import type { Value } from '../values/value.js';
import { Budget, type Limits } from './budget.js';
import { cachedByText } from './cache.js';
import { asLimit, executionError, LimitError, messageOf, siteText, TemplateError, type Site } from './errors.js';
import type { Found, Frame } from './frame.js';
import type { Functions } from './function.js';
import { TemplateSet, type MissingKey } from './template-set.js';
import { parseTemplate, type ParsedTemplate, type Template } from './template.js';

/** What a template can ask for that cannot be known before it really runs. */
export type PlaceholderKind =
  'random' | 'uuid' | 'key' | 'certificate' | 'hash' | 'encrypted' | 'time' | 'dns' | 'lookup' | 'file';

export const PLACEHOLDER_MARK = 'PLACEHOLDER';

export interface RunOptions<Host> {
  readonly limits?: Partial<Limits>;
  /** Runs with different seeds get different random placeholders. */
  readonly seed?: string;
  /** The time that templates see. Without it they get a placeholder. */
  readonly now?: Date;
  /** Whatever the caller's own functions need. */
  readonly host?: Host;
}

/** The name that Helm gives to the text of a `tpl` call. */
const TPL_NAME = 'gotpl';
const TPL_CACHE_CHARACTERS = 2 ** 21;
const tplParsers = new WeakMap<Functions, (text: string) => ParsedTemplate>();

/** One whole render. Its limits and placeholders span every template that is executed with it. */
export class Run<Host = unknown> extends Budget {
  readonly host: Host | undefined;
  readonly now: Date | undefined;
  /** The kinds of placeholder met so far. */
  readonly placeholders = new Set<PlaceholderKind>();
  /** For the evaluator: the call in progress, values that wait to be passed to one, and the set's option. */
  site: Site | undefined = undefined;
  readonly held: Found[] = [];
  missingKey: MissingKey = 'default';

  private readonly seed: string;
  private readonly callers: Site[] = [];
  private readonly draws = new Map<string, number>();
  private set = new TemplateSet();
  private entry: Template | undefined = undefined;
  private outputSize = 0;

  constructor({ limits, seed = '', now, host }: RunOptions<Host> = {}) {
    super(limits);
    this.seed = seed;
    this.now = now;
    this.host = host;
  }

  execute(set: TemplateSet, name: string, data: Value): string {
    this.set = set;
    this.missingKey = set.missingKey;
    this.entry = this.find(name);
    this.site = undefined;
    this.held.length = 0;
    const output = this.render(this.entry, data);
    this.outputSize += output.length;
    return output;
  }

  /** Executes a template of the current set, from within a function. */
  include(name: string, data: Value): string {
    return this.render(this.find(name), data);
  }

  /** Executes a text as a template, from within a function. What it defines lasts only for this call. */
  tpl(text: string, data: Value): string {
    if (!text.includes('{{')) return text;
    this.spend(100 + text.length * 2);
    const { set } = this;
    const { templates } = this.parseTpl(text);
    const main = templates.find((template) => template.name === TPL_NAME) as Template;
    if (templates.length > 1) this.set = new TemplateSet(set, set).add({ name: TPL_NAME, templates });
    try {
      return this.render(main, data);
    } finally {
      this.set = set;
    }
  }

  /** Marked text that stands for the answer to a question, such as a host's address. It is safe in YAML unquoted. */
  placeholder(kind: PlaceholderKind, question: string): string {
    this.placeholders.add(kind);
    return [PLACEHOLDER_MARK, kind, ...(question.match(/[\w.]+/g) ?? [])].join('-');
  }

  /**
   * A text that tells this call of a random function from all others, to derive its placeholder from. It is made of
   * the expressions that led here, not of their positions or of a counter, so unrelated edits leave it as it is.
   */
  draw(kind: PlaceholderKind): string {
    this.placeholders.add(kind);
    const sites = this.site ? [...this.callers, this.site] : this.callers;
    const path = [this.seed, this.entry?.name, ...sites.map(leadingText)].join('\0');
    this.spend(path.length + 200);
    const turn = this.draws.get(path) ?? 0;
    this.draws.set(path, turn + 1);
    return `${path}\0${turn}`;
  }

  fail(site: Site, reason: string): never {
    throw executionError(site, this.callers, reason);
  }

  private find(name: string): Template {
    const template = this.set.find(name);
    if (!template) throw new Error(`template: no template ${quote(name)} associated with template "${TPL_NAME}"`);
    return template;
  }

  private parseTpl(text: string): ParsedTemplate {
    const { functions } = this.entry as Template;
    let parser = tplParsers.get(functions);
    if (!parser) {
      parser = cachedByText(TPL_CACHE_CHARACTERS, (source) => parseTemplate(TPL_NAME, source, functions));
      tplParsers.set(functions, parser);
    }
    try {
      return parser(text);
    } catch (error) {
      throw asLimit(error) ?? new Error(`cannot parse template ${quote(text)}: ${messageOf(error)}`, { cause: error });
    }
  }

  private render(template: Template, data: Value): string {
    const { site, callers } = this;
    if (callers.length >= this.limits.depth) {
      throw new LimitError(`templates call one another more than ${this.limits.depth} levels deep`);
    }
    const frame: Frame = { run: this, variables: Array<Found>(template.variableCount), output: '' };
    const dot = (frame.variables[0] = data ?? undefined);
    if (site) callers.push(site);
    this.site = undefined;
    try {
      this.spend(8 + (template.variableCount >> 3));
      template.body(dot, frame);
      this.checkSize(this.outputSize + frame.output.length);
      return frame.output;
    } catch (error) {
      throw error instanceof TemplateError ? error : this.placed(error, template);
    } finally {
      if (site) callers.pop();
      this.site = site;
    }
  }

  private placed(error: unknown, { source, name }: Template): TemplateError {
    const cause = asLimit(error) ?? error;
    const site = this.site ?? { source, definition: name, span: { start: 0, end: 0, at: 0 } };
    return executionError(site, this.callers, messageOf(cause), cause);
  }
}

/** An expression with what precedes it on its line, which in YAML is the key that it gives a value to. */
function leadingText(site: Site): string {
  const { source, span } = site;
  const before = source.text.slice(Math.max(0, span.start - 200), span.start);
  return before.slice(before.lastIndexOf('\n') + 1).trimStart() + siteText(site);
}
