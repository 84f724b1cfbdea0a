import type { Chart } from './chart/chart.js';
import { crdManifests } from './manifests/crds.js';
import { prepareRelease, type RenderedChart, type RenderOptions } from './release.js';
import { validateValues } from './values/validate.js';

/** Throws a `ChartError` or a `TemplateError` for what Helm would refuse. */
export function renderChart(chart: Chart, options: RenderOptions): RenderedChart {
  const { crdFiles, manifests, ...rest } = prepareRelease(chart, options, validateValues);
  return { ...rest, manifests: [...crdFiles.flatMap(crdManifests), ...manifests] };
}
