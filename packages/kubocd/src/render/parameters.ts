import { encodeJson, fromJson, Run } from '@slipway/gotemplate';
import { fieldError, RenderError } from '../failure.js';
import { formatPath, isJsonObject, type Json, type JsonObject, type Path } from '../json.js';
import type { Release } from '../objects/types.js';
import { FieldTemplate, type Origin, type Scope } from '../templates/field-template.js';

const ORIGIN: Origin = { path: ['spec', 'parameters'], stages: { parse: 'parameters', run: 'parameters' } };
const MAX_CHARACTERS = 2_000_000;
const LITERAL_BRACES = 'If the braces are meant as text, write {{`{{`}} for {{.';

/** The text that KuboCD runs as a template: a string of several lines as it is, and anything else as compact JSON. */
export function parametersTemplateText({ spec: { parameters } }: Release): string {
  const json = encodeJson(fromJson(parameters ?? {}));
  return typeof parameters === 'string' && json.includes('\\n') ? parameters : json;
}

/** The parameters that the Release itself gives, with its expressions filled in. */
export function renderParameters(release: Release, scope: Scope): JsonObject {
  const { parameters } = release.spec;
  const text = parametersTemplateText(release);
  try {
    return new FieldTemplate(text, ORIGIN).map(scope);
  } catch (error) {
    if (!(error instanceof RenderError) || text === parameters) throw error;
    if (isJsonObject(parameters)) throw blameOneValue(parameters, { ...scope, run: new Run() }) ?? error;
    const advice = 'Write a map, or a template of several lines under "parameters: |".';
    throw new RenderError({ ...error.failure, message: `${error.message} ${advice}` });
  }
}

/** An expression can grow a text far beyond what was written, and each check would work through all of it. */
export function refuseOversized(parameters: JsonObject): void {
  if (JSON.stringify(parameters).length <= MAX_CHARACTERS) return;
  const problem = `come to more than ${MAX_CHARACTERS} characters, which Kubernetes could not store. Shorten them.`;
  throw fieldError('parameters', ORIGIN.path, problem);
}

function* expressionsIn(value: Json, path: Path): Generator<[Path, string]> {
  if (typeof value === 'string' && value.includes('{{')) yield [path, value];
  if (typeof value !== 'object' || value === null) return;
  for (const [key, item] of Object.entries(value))
    yield* expressionsIn(item, [...path, Array.isArray(value) ? Number(key) : key]);
}

/** A column in one long line of JSON helps nobody, so find the value that fails on its own. */
function blameOneValue(parameters: JsonObject, scope: Scope): RenderError | undefined {
  for (const [path, value] of expressionsIn(parameters, ORIGIN.path)) {
    try {
      new FieldTemplate(`{"":${encodeJson(value)}}`, { ...ORIGIN, path, advice: LITERAL_BRACES }).map(scope);
    } catch (error) {
      if (!(error instanceof RenderError)) throw error;
      const field = formatPath(path);
      const reason = /^, line \d+, column \d+: (.*)/s.exec(error.message.slice(field.length))?.[1];
      const quotes = value.includes('"')
        ? ' KuboCD templates parameters as JSON, so quote with `backquotes` inside {{ }}.'
        : '';
      const message = reason
        ? `${field}: ${reason.replace(/\.?$/, '.')}${quotes}`
        : `${field}: the result of its expression holds a quote or a backslash, which breaks the JSON that KuboCD pastes it into. Escape it, or write parameters as a template of several lines.`;
      return new RenderError({ stage: 'parameters', message, field, path });
    }
  }
  return undefined;
}
