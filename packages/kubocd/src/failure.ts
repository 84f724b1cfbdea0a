import type { PlaceholderKind } from '@slipway/gotemplate';
import type { TextPlace } from '@slipway/gotemplate/yaml';
import { formatPath, type Path } from './json.js';

/** In the order in which they run. `release` is the document's own shape and `chart` is Helm. */
export type Stage = 'release' | 'config' | 'package' | 'context' | 'parameters' | 'render' | 'chart';

/** One value that a schema refuses. The message is a phrase that follows the field's name and never holds the value. */
export interface SchemaProblem {
  /** For a missing or unknown key, the path ends in that key. */
  path: Path;
  /** The JSON Schema keyword that failed, such as `required`. */
  keyword: string;
  message: string;
}

/** Why something does not render, as plain data. */
export interface Failure {
  stage: Stage;
  /** Names the cause and the place, and says what to change. It does not quote the source line. */
  message: string;
  module?: string;
  /** The field at fault, such as `spec.parameters.host` or `modules[0].values`. */
  field?: string;
  /** The same as a path: in the Release if it starts with `spec` or `metadata`, else in the Package. */
  path?: Path;
  /** In the file, template or rendered text that the message names. Rendered text can hold secrets. */
  place?: TextPlace;
  /** The line of the file that holds the field, where that file was at hand. */
  line?: number;
  /** Every schema violation, with paths from the root of the parameters or of the Context. */
  problems?: SchemaProblem[];
}

export class RenderError extends Error {
  override readonly name = 'RenderError';

  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** An error about one field. `problem` is a phrase that follows the field's name. */
export function fieldError(stage: Stage, path: Path, problem: string, details: Partial<Failure> = {}): RenderError {
  const field = formatPath(path);
  return new RenderError({ stage, message: `${field || 'The document'} ${problem}`, field, path, ...details });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Something that the preview cannot show exactly. */
export interface Notice {
  code: 'placeholder' | 'patch-not-previewed' | 'newer-package' | 'no-chart' | 'remote-schema';
  message: string;
  module?: string;
  /** For `placeholder`: which were met. */
  kinds?: PlaceholderKind[];
}
