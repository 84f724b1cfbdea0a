import { toJson, type Dict, type Json } from '@slipway/gotemplate';
import { ChartError, naming } from '../chart-error.js';
import type { Chart } from '../chart/chart.js';
import { textOf } from '../chart/load.js';
import { oncePer } from '../once.js';
import { compileSchema, type SchemaFault, type Validator } from '../schema/index.js';
import type { UsedChart } from './subcharts.js';

const MAX_LISTED = 20;

const validatorOf = oncePer((chart: Chart): Validator | undefined => {
  const data = chart.definition.get('values.schema.json');
  const place = `${chart.metadata.name}/values.schema.json`;
  return data && naming(place, () => compileSchema(JSON.parse(textOf(data)) as Json, 2020));
});

/** Checks each chart's values against its values.schema.json. Gives the addresses of the parts that were left out. */
export function validateValues(root: UsedChart, rootValues: Dict): string[] {
  const faults = new Set<string>();
  const remote = new Set<string>();
  const visit = (used: UsedChart, values: Dict, prefix: string[]): void => {
    const validate = validatorOf(used.chart);
    for (const fault of validate?.(toJson(values)) ?? []) faults.add(describe(fault, prefix));
    for (const address of validate?.remote ?? []) remote.add(address);
    for (const child of used.children) visit(child, values.get(child.name) as Dict, [...prefix, child.name]);
  };
  visit(root, rootValues, []);
  if (faults.size === 0) return [...remote];
  const lines = [...faults].slice(0, MAX_LISTED);
  if (faults.size > MAX_LISTED) lines.push(`and ${faults.size - MAX_LISTED} more`);
  throw new ChartError(`the values do not meet the values.schema.json of ${root.name}:\n- ${lines.join('\n- ')}`);
}

function describe({ path, keyword, message, params }: SchemaFault, prefix: string[]): string {
  const allowed = keyword === 'enum' ? `: ${JSON.stringify(params.allowedValues)}` : '';
  return `${[...prefix, ...path].join('.') || 'the values'} ${message}${allowed}`;
}
