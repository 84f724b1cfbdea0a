import { readYaml } from '@slipway/gotemplate/yaml';
import { loadChartArchive, readTarGzip, type Chart, type Files } from '@slipway/helm';
import { messageOf, RenderError } from '../failure.js';
import { ownValue } from '../json.js';
import { readingText } from '../objects/document.js';
import { decode, type Struct } from '../objects/shape.js';
import { parsePackedPackage } from './parse.js';
import type { ChartReference, LoadedPackage, PackageDefinition } from './types.js';

const STATUS: Struct = {
  fields: { chartByModule: { values: { fields: { name: 'text', version: 'text' }, required: ['name', 'version'] } } },
  required: ['chartByModule'],
};

function damaged(reason: string): RenderError {
  return new RenderError({ stage: 'package', message: `The Package's archive is damaged: ${reason}. Pack it again.` });
}

function unpack(layer: Uint8Array): Files {
  try {
    return readTarGzip(layer);
  } catch (error) {
    throw damaged(messageOf(error));
  }
}

/** Reads an artifact's layer. Keep the result: it holds the compiled templates and the charts. */
export function loadPackage(layer: Uint8Array): LoadedPackage {
  const files = unpack(layer);
  const file = (name: string): Uint8Array => {
    const bytes = files.get(name) ?? files.get(`./${name}`);
    if (!bytes) throw damaged(`it has no ${name}`);
    return bytes;
  };
  const text = (name: string): string => new TextDecoder().decode(file(name));

  const definition = parsePackedPackage(text('original.yaml'));
  const status = text('status.yaml');
  const { chartByModule: charts } = readingText('package', status, () =>
    decode(readYaml(status), STATUS, { stage: 'package', unknown: () => 'drop' }),
  ) as unknown as { chartByModule: Record<string, ChartReference> };

  const loaded = new Map<string, Chart>();
  const chartOf = (module: string): Chart => {
    const reference = ownValue(charts, module);
    if (!reference) throw damaged(`its status.yaml names no chart for the module ${module}`);
    const name = `${reference.name}-${reference.version}.tgz`;
    const chart = loaded.get(name) ?? loadChartArchive(file(name));
    loaded.set(name, chart);
    return chart;
  };
  return { definition, charts, chartOf };
}

/** For values alone. */
export function withoutCharts(definition: PackageDefinition): LoadedPackage {
  return { definition, charts: {}, chartOf: () => undefined };
}
