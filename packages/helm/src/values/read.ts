import { fromJson, type Dict, type JsonObject, setKey } from '@slipway/gotemplate';
import { readYamlDocuments } from '@slipway/gotemplate/yaml';
import { ChartError, naming } from '../chart-error.js';
import { isObject, type Chart, type Values } from '../chart/chart.js';
import { textOf } from '../chart/load.js';
import { oncePer } from '../once.js';

/** A values file. Its documents are merged like several files. */
export function readValues(text: string): Values {
  const stray = /^---[ \t]*[^\s#]/m.exec(text);
  if (stray) {
    throw new ChartError(`line ${text.slice(0, stray.index).split('\n').length}: only a comment may follow ---`);
  }
  // Helm reads line by line, so a block of text at the very end has its line break either way.
  const documents = readYamlDocuments(text.endsWith('\n') ? text : `${text}\n`).map(({ value, line }) => {
    if (value !== null && !isObject(value)) throw new ChartError(`line ${line}: values must be a mapping`);
    return value ?? {};
  });
  return mergeValues(documents);
}

/** As Helm merges several `-f` files: mappings deeply, and otherwise the later one wins, null included. */
export function mergeValues(layers: readonly JsonObject[]): Values {
  const merged: Values = {};
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const earlier = Object.hasOwn(merged, key) ? merged[key] : undefined;
    setKey(merged, key, isObject(earlier) && isObject(value) ? mergeValues([earlier, value]) : value);
  }
  return merged;
}

/** The chart's values.yaml. It is shared between renders: copy before changing it. */
export const defaultsOf = oncePer((chart: Chart): Dict => {
  const data = chart.definition.get('values.yaml');
  return fromJson(data ? naming(`${chart.metadata.name}/values.yaml`, () => readValues(textOf(data))) : {});
});
