import {
  formatDuration,
  parseDuration,
  parseTemplate,
  TemplateError,
  TemplateSet,
  trimSpace,
  type Run,
  type Value,
} from '@slipway/gotemplate';
import { readYaml, YamlError, type ReadOptions } from '@slipway/gotemplate/yaml';
import { fieldError, RenderError, type Failure, type Stage } from '../failure.js';
import { formatPath, isJsonObject, type Json, type JsonObject, type Path } from '../json.js';
import { kindOf } from '../objects/shape.js';
import { kubocdFunctions } from './functions.js';

/** The field that a template is written in. */
export interface Origin {
  path: Path;
  module?: string;
  /** The stages of a fault in its syntax, and of one in running it. */
  stages: { parse: Stage; run: Stage };
  /** What to do about a fault in its syntax, or in the YAML that it gives. */
  advice?: string;
}

/** What all templates of one render share. They can change the model, and later ones see it. */
export interface Scope {
  model: Value;
  run: Run;
}

const TRUE = ['1', 't', 'T', 'TRUE', 'true', 'True'];
const FALSE = ['0', 'f', 'F', 'FALSE', 'false', 'False'];

const ADVICE: [RegExp, string][] = [
  [/^nil pointer evaluating/, 'The value before that dot is not set: set it, or guard it with "with" or "dig".'],
  [/^incompatible types for comparison/, 'Numbers from YAML are floats: compare with 1.0, or convert with "int".'],
  [/expected int; got float64/, 'Numbers from YAML are floats: convert with "int".'],
];

/** One templated field, with each of the ways in which KuboCD reads the result. */
export class FieldTemplate {
  private readonly set = new TemplateSet({ missingKey: 'zero' });

  constructor(
    text: string,
    private readonly origin: Origin,
    private readonly header = '',
  ) {
    try {
      this.set.add(parseTemplate('', header + text, kubocdFunctions));
    } catch (error) {
      throw this.explained(error, origin.stages.parse, origin.advice);
    }
  }

  text({ model, run }: Scope): string {
    try {
      return this.set.execute('', model, run).replaceAll('<no value>', '');
    } catch (error) {
      throw this.explained(error, this.origin.stages.run);
    }
  }

  line(scope: Scope): string {
    return trimSpace(this.text(scope));
  }

  map(scope: Scope): JsonObject {
    const value = this.yaml(scope) ?? {};
    if (isJsonObject(value)) return value;
    throw this.refusal(`must render to a map, but renders to ${kindOf(value)}.`);
  }

  list(scope: Scope): string[] {
    const value = this.yaml(scope, { scalarsAsText: true }) ?? [];
    if (!Array.isArray(value)) throw this.refusal(`must render to a list, but renders to ${kindOf(value)}.`);
    return value.map((item) => {
      if (typeof item === 'string' || item === null) return item ?? '';
      throw this.refusal(`must render to a list of names, but one item is ${kindOf(item)}.`);
    });
  }

  boolean(scope: Scope): boolean {
    const text = this.line(scope);
    if (TRUE.includes(text) || FALSE.includes(text)) return TRUE.includes(text);
    const result = text === '' ? 'nothing. Give the value that it uses a default' : 'other text';
    throw this.refusal(`must render to true or false, but renders to ${result}.`);
  }

  duration(scope: Scope): string {
    const text = this.line(scope);
    try {
      return formatDuration(parseDuration(text));
    } catch {
      throw this.refusal('must render to a duration such as 90s, 5m or 1h30m. The largest unit is h.');
    }
  }

  private yaml(scope: Scope, options?: ReadOptions): Json {
    const text = this.text(scope);
    try {
      return readYaml(text, options);
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      const where = error.place ? `at line ${error.place.line}, column ${error.place.column} of the result, ` : '';
      const advice = this.origin.advice ?? 'Check the indentation and quoting of what is pasted in there.';
      throw this.refusal(`does not render to valid YAML: ${where}${error.reason}. ${advice}`, { place: error.place });
    }
  }

  refusal(problem: string, details?: Partial<Failure>): RenderError {
    const { path, module, stages } = this.origin;
    return fieldError(stages.run, path, problem, { module, ...details });
  }

  /** The engine counts lines from the start of the header; authors count them in the field that they wrote. */
  private explained(error: unknown, stage: Stage, otherwise?: string): unknown {
    if (!(error instanceof TemplateError)) return error;
    const headerLines = this.header.split('\n');
    const tail = headerLines.at(-1) ?? '';
    const line = error.line - headerLines.length + 1;
    const shift = line === 1 ? tail.length : 0;
    const inHeader = line < 1 || error.column <= shift;
    const place = inHeader
      ? { line: error.line, column: error.column, sourceLine: headerLines[error.line - 1] ?? '' }
      : { line, column: error.column - shift, sourceLine: error.sourceLine.slice(shift) };
    const path = inHeader ? ['templateHeader'] : this.origin.path;
    const field = formatPath(path);
    const advice = ADVICE.find(([pattern]) => pattern.test(error.reason))?.[1] ?? otherwise;
    const message = `${field}, line ${place.line}, column ${place.column}: ${error.reason}${advice ? `. ${advice}` : ''}`;
    return new RenderError({ stage, message, module: this.origin.module, field, path, place });
  }
}
