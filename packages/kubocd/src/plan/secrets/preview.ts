import { previewRelease, type PreviewInput, type PreviewResult } from '../../index.js';
import { jsonAt } from '../../json.js';
import { standInsIn } from './stand-in.js';

/**
 * A preview on masked settings, as in the browser. A stand-in need not fit the pattern or length of the secret that
 * it replaces, so where one is involved a schema's complaint is left for the server's plan to make.
 */
export function previewMasked(input: PreviewInput): PreviewResult {
  const strict = previewRelease(input);
  const problems = strict.ok ? [] : strict.error.problems;
  if (!problems || (strict.ok && strict.preview.modules.every(({ error }) => !error))) return strict;
  if (standInsIn(JSON.stringify([input.settings, input.release])).length === 0) return strict;

  const lenient = previewRelease({ ...input, skipValidation: true });
  if (strict.ok || !lenient.ok) return strict.ok ? lenient : strict;
  const values = strict.error.stage === 'context' ? lenient.preview.context : lenient.preview.parameters;
  const real = problems.filter(({ path }) => standInsIn(JSON.stringify(jsonAt(values, ...path) ?? null)).length === 0);
  return real.length === 0 ? lenient : { ok: false, error: { ...strict.error, problems: real } };
}
