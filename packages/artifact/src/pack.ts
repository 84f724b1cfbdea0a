import { dirname, resolve } from 'node:path';
import { writeYaml } from '@slipway/gotemplate/yaml';
import type { Chart } from '@slipway/helm';
import { packChart, writeTarGzip } from '@slipway/helm/pack';
import { placedIn, preparePackage, RenderError, type ModuleDefinition } from '@slipway/kubocd';
import { contentOf, Layout, type Artifact } from '@slipway/oci';
import { readChart } from './chart-folder.js';
import { assemble, maxLayerBytes } from './format.js';
import { checkSize } from './read.js';
import { readTextFile } from './text-file.js';

export interface PackedPackage {
  name: string;
  tag: string;
  artifact: Artifact;
}

interface PackedChart {
  metadata: Chart['metadata'];
  file: string;
  bytes: Uint8Array;
}

/** Builds the artifact that KuboCD's controller reads, from a Package whose charts are all local. */
export async function packPackage(file: string, env = process.env): Promise<PackedPackage> {
  const text = readTextFile(file);
  try {
    const { definition, originalYaml, groomedYaml, configJson } = preparePackage(text, env);
    const { name, tag, modules } = definition;
    if (!/^\w[\w.-]{0,127}$/.test(tag)) {
      throw new Error(`the tag "${tag}" is not valid in a registry: use letters, digits, ".", "-" and "_"`);
    }
    const { charts, chartByModule } = await packCharts(modules, dirname(file));
    const layer = await writeTarGzip(
      new Map<string, Uint8Array>([
        ['original.yaml', Buffer.from(originalYaml)],
        ['groomed.yaml', Buffer.from(groomedYaml)],
        ['index.yaml', Buffer.from(helmIndex(charts))],
        ['status.yaml', Buffer.from(writeYaml({ apiVersion: 'v1alpha1', chartByModule }))],
        ...charts.map((chart) => [chart.file, chart.bytes] as const),
      ]),
    );
    checkSize('content', layer.length, maxLayerBytes);
    return { name, tag, artifact: assemble(configJson, layer) };
  } catch (error) {
    const line = error instanceof RenderError && (error.failure.line ?? placedIn(text, error.failure).line);
    throw new Error(`${file}${line ? `:${line}` : ''}: ${(error as Error).message}`, { cause: error });
  }
}

export async function packToLayout(file: string, folder: string): Promise<PackedPackage> {
  const packed = await packPackage(file);
  // A layout keeps names without a prefix; the catalog source that reads it supplies one.
  await new Layout(folder, 'layout').push(`layout/${packed.name}`, packed.tag, packed.artifact);
  return packed;
}

async function packCharts(
  modules: ModuleDefinition[],
  folder: string,
): Promise<{ charts: PackedChart[]; chartByModule: Record<string, { name: string; version: string }> }> {
  const charts = new Map<string, PackedChart>();
  const chartByModule: Record<string, { name: string; version: string }> = {};
  for (const module of modules) {
    const chart = localChart(module, folder);
    const { name, version } = chart.metadata;
    const file = `${name}-${version}.tgz`;
    const bytes = await packChart(chart);
    if (Buffer.compare(charts.get(file)?.bytes ?? bytes, bytes) !== 0) {
      throw new Error(
        `module "${module.name}" brings a second, different chart ${name} ${version}; a Package holds one`,
      );
    }
    charts.set(file, { metadata: chart.metadata, file, bytes });
    chartByModule[module.name] = { name, version };
  }
  return { charts: [...charts.values()], chartByModule };
}

function localChart({ name, source }: ModuleDefinition, folder: string): Chart {
  if (!source.local) {
    const kind = Object.keys(source).join();
    throw new Error(
      `module "${name}" has a ${kind} source. Slipway packs local charts; use \`kubocd package\` for this one`,
    );
  }
  const chart = readChart(resolve(folder, source.local.path));
  const present = new Set(chart.subcharts.map(({ metadata }) => metadata.name));
  const absent = chart.metadata.dependencies?.find((dependency) => !present.has(dependency.name));
  if (absent) {
    throw new Error(
      `the chart of module "${name}" lacks its dependency ${absent.name}: run \`helm dependency build\` in it`,
    );
  }
  return chart;
}

/** The controller serves the layer as a Helm repository, in which Flux finds each chart by this index. */
function helmIndex(charts: PackedChart[]): string {
  const entries = new Map<string, Record<string, string | string[]>[]>();
  for (const { metadata, file, bytes } of charts) {
    const { apiVersion, name, version, appVersion, description } = metadata;
    const digest = contentOf(bytes).digest.slice('sha256:'.length);
    const entry = { apiVersion, name, version, appVersion, description, digest, urls: [file] };
    entries.set(name, [...(entries.get(name) ?? []), entry]);
  }
  return writeYaml({ apiVersion: 'v1', entries: Object.fromEntries(entries) });
}
