import type { Dict } from '@slipway/gotemplate';
import { ChartError } from '../chart-error.js';
import { copyTable, copyValue, copyWithoutNulls, fillFrom } from './tables.js';

/** A chart's default values, under the name that its parent knows it by. */
export interface Defaults {
  readonly name: string;
  readonly defaults: Dict;
  readonly children: readonly Defaults[];
}

/** The values that templates see: those given, over each chart's defaults. A null removes the default under it. */
export function coalesce(chart: Defaults, given: Dict): Dict {
  return applyCharts(chart, copyTable(given), removingNulls);
}

/** The defaults of a chart and its subcharts as one table, with their nulls still in it. */
export function combineDefaults(chart: Defaults): Dict {
  return applyCharts(chart, new Map(), ({ defaults }, values) => keepingNulls(values, defaults));
}

function applyCharts(chart: Defaults, values: Dict, apply: (chart: Defaults, values: Dict) => void): Dict {
  apply(chart, values);
  for (const child of chart.children) {
    if (!values.has(child.name)) values.set(child.name, new Map());
    const own = values.get(child.name);
    if (!(own instanceof Map)) throw new ChartError(`the values of the subchart ${child.name} must be a mapping`);
    inheritGlobals(own, values);
    applyCharts(child, own, apply);
  }
  return values;
}

function keepingNulls(values: Dict, defaults: Dict): void {
  for (const [key, fallback] of defaults) {
    const own = values.get(key);
    if (own === undefined) values.set(key, copyValue(fallback));
    else if (own instanceof Map && fallback instanceof Map) keepingNulls(own, fallback);
  }
}

function removingNulls({ defaults, children }: Defaults, values: Dict): void {
  for (const [key, fallback] of defaults) {
    const own = values.get(key);
    if (own === null) {
      values.delete(key);
    } else if (own === undefined) {
      if (fallback !== null) values.set(key, copyWithoutNulls(fallback));
    } else if (own instanceof Map && fallback instanceof Map) {
      // A subchart's nulls must live on until they meet that subchart's own defaults.
      if (children.some((child) => child.name === key)) keepingNulls(own, fallback);
      else removingNestedNulls(own, fallback);
    }
  }
}

/** Below the top level a null default counts as no default, so a null given for it stays. */
function removingNestedNulls(values: Dict, defaults: Dict): void {
  for (const [key, fallback] of defaults) {
    if (fallback === null) continue;
    const own = values.get(key);
    if (own === null) values.delete(key);
    else if (own === undefined) values.set(key, copyWithoutNulls(fallback));
    else if (own instanceof Map && fallback instanceof Map) removingNestedNulls(own, fallback);
  }
}

/** The parent's globals win, unless only one side is a table. */
function inheritGlobals(child: Dict, parent: Dict): void {
  const [own, inherited] = [child, parent].map((values) => (values.has('global') ? values.get('global') : new Map()));
  if (!(own instanceof Map && inherited instanceof Map)) return;
  for (const [key, value] of inherited as Dict) {
    const present = (own as Dict).get(key);
    if (!(value instanceof Map)) {
      if (!(present instanceof Map)) own.set(key, value);
    } else if (present === undefined || present instanceof Map) {
      // Helm copies one level only, so a subchart's deeper global defaults also reach its parent and siblings.
      own.set(key, fillFrom(new Map(value), present ?? new Map()));
    }
  }
  child.set('global', own);
}
