import { readFileSync } from 'node:fs';
import { readChart } from '@slipway/artifact/chart-folder';
import { DEFAULT_API_VERSIONS, mergeValues, naming, readValues, templateChart, type Values } from '@slipway/helm';

export interface TemplateFlags {
  namespace: string;
  values?: string[];
  kubeVersion?: string;
  apiVersions?: string[];
  includeCrds?: boolean;
  isUpgrade?: boolean;
  skipSchemaValidation?: boolean;
}

export function template(releaseName: string, chartPath: string, flags: TemplateFlags): void {
  const { values: files = [], kubeVersion, apiVersions = [], ...options } = flags;
  const values = mergeValues(files.map(readValuesFile));
  const capabilities = { kubeVersion, apiVersions: [...DEFAULT_API_VERSIONS, ...apiVersions] };
  process.stdout.write(templateChart(readChart(chartPath), { ...options, releaseName, values, capabilities }));
}

function readValuesFile(path: string): Values {
  return naming(path, () => readValues(readFileSync(path === '-' ? 0 : path, 'utf8')));
}
