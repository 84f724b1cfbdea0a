import { ChartError } from './chart-error.js';
import type { Chart } from './chart/chart.js';
import { textOf } from './chart/load.js';
import { prepareRelease, type RenderOptions } from './release.js';

export { DEFAULT_API_VERSIONS } from './engine/capabilities.js';
export { mergeValues, readValues } from './values/read.js';

/** What `helm template` prints. As this text has no room for a notice, a schema left partly unchecked is an error. */
export async function templateChart(chart: Chart, options: RenderOptions & { includeCrds?: boolean }): Promise<string> {
  // Loading the validator takes longer than rendering most charts, and most have no schema.
  const validation = hasSchema(chart) ? await import('./values/validate.js') : undefined;
  const { crdFiles, manifests, remoteSchemas } = prepareRelease(chart, options, validation?.validateValues);
  if (remoteSchemas.length > 0) {
    throw new ChartError(
      `values.schema.json refers to ${remoteSchemas[0]}, and only local references are followed: use --skip-schema-validation`,
    );
  }
  const crds = options.includeCrds ? crdFiles.map(({ path, data }) => ({ path, text: textOf(data) })) : [];
  const installed = print([...crds, ...manifests.filter(({ origin }) => origin === 'template')]);
  return `${installed.trimEnd()}\n${print(manifests.filter(({ origin }) => origin === 'hook'))}`;
}

function hasSchema({ definition, subcharts }: Chart): boolean {
  return definition.has('values.schema.json') || subcharts.some(hasSchema);
}

function print(documents: readonly { path: string; text: string }[]): string {
  return documents.map(({ path, text }) => `---\n# Source: ${path}\n${text}\n`).join('');
}
