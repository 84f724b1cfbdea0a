import { readChart } from '@slipway/artifact/chart-folder';
import { readTextFile } from '@slipway/artifact/text-file';
import { TemplateError, type JsonObject, type PlaceholderKind } from '@slipway/gotemplate';
import { ChartError, naming } from '@slipway/helm/load';
import { DEFAULT_API_VERSIONS, mergeValues, readValues, templateChart } from '@slipway/helm/template';

export interface TemplateFlags {
  namespace: string;
  values?: string[];
  kubeVersion?: string;
  apiVersions?: string[];
  includeCrds?: boolean;
  isUpgrade?: boolean;
  skipSchemaValidation?: boolean;
}

export async function template(releaseName: string, chartPath: string, flags: TemplateFlags): Promise<void> {
  const { values: files = [], kubeVersion, apiVersions = [], ...options } = flags;
  const placeholders = new Set<PlaceholderKind>();
  try {
    const values = mergeValues(files.map(readValuesFile));
    const text = await templateChart(readChart(chartPath), {
      ...options,
      releaseName,
      values,
      capabilities: { kubeVersion, apiVersions: [...DEFAULT_API_VERSIONS, ...apiVersions] },
      now: new Date(),
      placeholders,
    });
    process.stdout.write(text);
  } catch (error) {
    throw await withSourceLine(error);
  }
  // `lookup` and DNS are empty for Helm too.
  const invented = [...placeholders].filter((kind) => kind !== 'lookup' && kind !== 'dns');
  if (invented.length > 0) {
    console.error(`slipway: generated values (${invented.join(', ')}) are fixed placeholders; do not deploy them`);
  }
}

function readValuesFile(path: string): JsonObject {
  const text = readTextFile(path === '-' ? 0 : path);
  return naming(path, () => readValues(text));
}

async function withSourceLine(error: unknown): Promise<unknown> {
  if (!(error instanceof TemplateError || error instanceof ChartError)) return error;
  const { describe } = await import('../render/failure.js');
  const place = error instanceof TemplateError ? error : error.place;
  return new Error(describe({ stage: 'chart', message: error.message, place }), { cause: error });
}
