import { hash } from 'node:crypto';
import { curationSchema, type CrdSummary, type CurationView, type Reference } from '@slipway/contracts';
import { chartCrds, chartReadme, type Chart } from '@slipway/helm';
import type { Json, LoadedPackage } from '@slipway/kubocd';
import { z } from 'zod';
import { parametersOf } from './parameters.js';

/** What a Package's content says, read without rendering it. */
export interface Facts {
  reference: Reference;
  fromChart: CurationView['fromChart'];
  chartDescription: string;
}

export function factsOf(loaded: LoadedPackage): Facts {
  const { definition } = loaded;
  const modules = definition.modules.map((module) => {
    const chart = loaded.chartOf(module.name);
    if (!chart) throw new Error(`the chart of module "${module.name}" is missing`);
    return { module, chart };
  });
  const main = (modules.find(({ chart }) => chart.metadata.name === definition.name) ?? modules[0])?.chart;
  return {
    reference: {
      parameters: parametersOf(definition.schema.parameters),
      parametersSchema: definition.schema.parameters,
      context: parametersOf(definition.schema.context),
      modules: modules.map(({ module, chart: { metadata } }) => ({
        name: module.name,
        chart: metadata.name,
        chartVersion: metadata.version,
        appVersion: metadata.appVersion || null,
        dependsOn: fixedNames(module.dependsOn),
        optional: module.enabled !== 'true',
      })),
      crds: modules.flatMap(({ module, chart }) => crdsOf(chart, module.name)),
      roles: fixedNames(definition.roles),
      dependencies: fixedNames(definition.dependencies),
      protected: definition.protected,
    },
    fromChart: main ? prefill(main) : { tags: [] },
    chartDescription: main?.metadata.description ?? '',
  };
}

/** The names in a list template that do not depend on a Release. Those under a condition are included. */
export function fixedNames(template: Json): string[] {
  const entries = [template].flat().filter((entry) => typeof entry === 'string');
  const words = entries.flatMap((entry) => entry.replace(/\{\{[^{}]*\}\}/g, '\0').split(/[\s,[\]"']+/));
  return [...new Set(words.filter((word) => /^\w[\w./-]*$/.test(word)))];
}

/** A chart's text is held to the limits of what a curator may enter. */
function prefill(chart: Chart): Facts['fromChart'] {
  const { annotations, keywords, maintainers, icon } = chart.metadata;
  const { shape } = curationSchema;
  const embedded = ['svg', 'png'].flatMap((type) => {
    const bytes = chart.files.get(`icon.${type}`);
    const mediaType = type === 'svg' ? 'svg+xml' : type;
    return bytes ? [`data:image/${mediaType};base64,${Buffer.from(bytes).toString('base64')}`] : [];
  });
  const category = annotations.category ?? annotations['artifacthub.io/category']?.replaceAll('-', ' ');
  return {
    displayName: shape.displayName.safeParse(annotations.displayName).data,
    category: shape.category.safeParse(category?.replace(/^./, (first) => first.toUpperCase())).data,
    owner: shape.owner.safeParse(maintainers[0]?.name).data,
    tags: keywords.flatMap((keyword) => shape.tags.safeParse([keyword]).data ?? []).slice(0, 30),
    notes: shape.notes.safeParse(chartReadme(chart)?.slice(0, 200_000)).data,
    icon: shape.icon.safeParse(embedded[0] ?? icon).data,
    iconAddress: icon.startsWith('https://') ? icon : undefined,
  };
}

const crdSchema = z.object({
  kind: z.literal('CustomResourceDefinition'),
  metadata: z.object({ name: z.string() }),
  spec: z.object({ versions: z.array(z.object({ name: z.string() })).default([]) }),
});

function crdsOf(chart: Chart, module: string): CrdSummary[] {
  const installed = chartCrds(chart).flatMap(({ object }): CrdSummary[] => {
    const crd = crdSchema.safeParse(object).data;
    if (!crd) return [];
    const versions = crd.spec.versions.map(({ name }) => name);
    return [
      { name: crd.metadata.name, module, origin: 'crds', versions, hash: hash('sha256', JSON.stringify(object?.spec)) },
    ];
  });
  return [...installed, ...templatedCrds(chart, module)];
}

/** A template is no YAML yet, so its CRDs are found by their lines. */
function templatedCrds(chart: Chart, module: string): CrdSummary[] {
  const documents = [...chart.templates.values()].flatMap((bytes) => new TextDecoder().decode(bytes).split(/^---/m));
  const own = documents
    .filter((text) => /^kind: *["']?CustomResourceDefinition/m.test(text))
    .flatMap((text): CrdSummary[] => {
      const name = /^ {2,4}name: *["']?([a-z0-9-]+\.[a-z0-9.-]+)/m.exec(text)?.[1];
      const versions = [...text.matchAll(/^ {2,4}[- ] name: *["']?(v\d+\w*)/gm)].flatMap((match) => match[1] ?? []);
      return name ? [{ name, module, origin: 'templates', versions, hash: hash('sha256', text) }] : [];
    });
  return [...own, ...chart.subcharts.flatMap((subchart) => templatedCrds(subchart, module))];
}
