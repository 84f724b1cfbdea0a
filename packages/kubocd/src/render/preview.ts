import { TemplateError, type PlaceholderKind } from '@slipway/gotemplate';
import { ChartError, renderChart } from '@slipway/helm';
import { messageOf, RenderError, type Failure, type Notice } from '../failure.js';
import { patchNotices, readFluxSpec } from './flux-spec.js';
import { placeholderNotices } from './placeholders.js';
import { renderRelease } from './release.js';
import type { ModulePreview, PreviewInput, PreviewResult, RenderedModule } from './types.js';

/** Values and manifests, as plain data. Bad input is a result, not an exception. */
export function previewRelease(input: PreviewInput): PreviewResult {
  try {
    const rendered = renderRelease(input);
    const notices = [...rendered.notices];
    const modules = rendered.modules.map((module) => previewModule(module, input, notices));
    return { ok: true, preview: { ...rendered, modules, notices } };
  } catch (error) {
    if (error instanceof RenderError) return { ok: false, error: error.failure };
    throw error;
  }
}

function previewModule(module: RenderedModule, input: PreviewInput, notices: Notice[]): ModulePreview {
  const { name, helmReleaseSpec } = module;
  const home = input.release.metadata.namespace;
  const preview: ModulePreview = { ...module, namespace: module.targetNamespace || home, manifests: [], notes: '' };
  if (!helmReleaseSpec) return preview;
  const placeholders = new Set<PlaceholderKind>();
  try {
    const spec = readFluxSpec(helmReleaseSpec, name);
    preview.namespace = spec.targetNamespace || home;
    notices.push(...patchNotices(spec, name, module.chart));
    const chart = input.package.chartOf(name);
    if (!chart) {
      notices.push({
        code: 'no-chart',
        message: `The chart of the module ${name} is not at hand, so only its values are shown.`,
        module: name,
      });
      return preview;
    }
    const isUpgrade = Array.isArray(input.isUpgrade) ? input.isUpgrade.includes(name) : input.isUpgrade;
    const { manifests, notes, remoteSchemas } = renderChart(chart, {
      releaseName: spec.releaseName || [spec.targetNamespace, module.helmReleaseName].filter(Boolean).join('-'),
      namespace: preview.namespace,
      values: spec.values,
      capabilities: input.capabilities,
      isUpgrade,
      skipSchemaValidation: input.skipValidation || (isUpgrade ? spec.upgrade : spec.install)?.disableSchemaValidation,
      onTpl: input.onTpl,
      placeholders,
    });
    for (const address of remoteSchemas) {
      const message = `The chart of the module ${name} checks its values against ${address}, which the preview does not fetch.`;
      notices.push({ code: 'remote-schema', message, module: name });
    }
    return { ...preview, manifests, notes };
  } catch (error) {
    return { ...preview, error: chartFailure(error, name) };
  } finally {
    notices.push(...placeholderNotices(placeholders, name));
  }
}

function chartFailure(error: unknown, module: string): Failure {
  if (error instanceof RenderError) return { ...error.failure, module };
  const lead = `The chart of the module ${module} does not render`;
  if (error instanceof TemplateError) {
    const { template, line, column, sourceLine, reason } = error;
    const message = `${lead}: ${template}, line ${line}, column ${column}: ${reason.trim()}`;
    return { stage: 'chart', message, module, place: { line, column, sourceLine } };
  }
  const place = error instanceof ChartError ? error.place : undefined;
  return { stage: 'chart', message: `${lead}: ${messageOf(error)}`, module, place };
}
