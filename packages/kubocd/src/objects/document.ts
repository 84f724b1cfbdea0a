import { locateInYaml, type ReadOptions, readYamlDocuments, YamlError } from '@slipway/gotemplate/yaml';
import { RenderError, type Failure, type Stage } from '../failure.js';
import type { Json } from '../json.js';

/** Reads a text, and gives any failure its line in that text. */
export function readingText<T>(stage: Stage, text: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof YamlError) {
      throw new RenderError({
        stage,
        message: `This is not valid YAML: ${error.message}.`,
        place: error.place,
        line: error.place?.line,
      });
    }
    throw error instanceof RenderError ? new RenderError(placedIn(text, error.failure)) : error;
  }
}

/** Adds the line in the file that holds the field at fault: the very line, within a `|` template. */
export function placedIn(text: string, failure: Failure): Failure {
  const found = failure.path && locateInYaml(withoutEmptyDocuments(text), failure.path);
  if (!found) return failure;
  const { literal, ...field } = found;
  const { place } = failure;
  const atField = { ...failure, line: field.line };
  if (!place) return { ...atField, place: field };
  if (!literal) return atField;
  const line = literal.line + place.line - 1;
  const sourceLine = text.split(/\r?\n/, line).at(-1) ?? '';
  if (sourceLine.slice(literal.column - 1) !== place.sourceLine) return atField;
  return { ...failure, line, place: { line, column: literal.column + place.column - 1, sourceLine } };
}

/** Blanks the separators above the first content, so that it is in the first document and keeps its line numbers. */
function withoutEmptyDocuments(text: string): string {
  return text.replace(/^\uFEFF?(?:(?:---|\.\.\.)?[ \t]*(?:#.*)?\r?\n)*/, (above) => above.replace(/[^\r\n]/g, ''));
}

export function onlyDocument(stage: Stage, text: string, options?: ReadOptions): Json {
  const [first, second] = readYamlDocuments(text, options);
  if (second) {
    throw new RenderError({ stage, message: `A second document starts at line ${second.line}. Give only one.` });
  }
  return first?.value ?? null;
}
