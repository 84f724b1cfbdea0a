import { attempt, formatValue, fromJson, satisfies, type Dict, type Json } from '@slipway/gotemplate';
import { ChartError } from '../chart-error.js';
import { isObject, type Chart, type Dependency } from '../chart/chart.js';
import { coalesce, combineDefaults, type Defaults } from './coalesce.js';
import { defaultsOf } from './read.js';
import { copyTable, fillFrom, tableAt, valueAt } from './tables.js';

/** A chart as one release uses it: under its alias, with only the subcharts that are switched on. */
export interface UsedChart extends Defaults {
  readonly chart: Chart;
  readonly dependencies: readonly Dependency[];
  readonly children: readonly UsedChart[];
}

const MAX_CHARTS = 1000;

/** Applies aliases, conditions, tags and import-values. */
export function selectCharts(chart: Chart, given: Dict): UsedChart {
  if (countWithAliases(chart) > MAX_CHARTS) {
    throw new ChartError(`${chart.metadata.name} has more than ${MAX_CHARTS} subcharts, counting each alias`);
  }
  return withImports(withEnabledChildren(asLoaded(chart), given, ''));
}

export function meets(version: string, constraint: string): boolean {
  return attempt(
    () => satisfies(constraint, version),
    () => false,
  );
}

/** Aliases multiply at each level, so a small chart can stand for billions. */
function countWithAliases({ metadata, subcharts }: Chart): number {
  const uses = new Map<string, number>();
  for (const { name } of metadata.dependencies ?? []) uses.set(name, (uses.get(name) ?? 0) + 1);
  return subcharts.reduce((sum, sub) => sum + (uses.get(sub.metadata.name) ?? 1) * (1 + countWithAliases(sub)), 0);
}

function asLoaded(chart: Chart): UsedChart {
  return {
    chart,
    name: chart.metadata.name,
    defaults: defaultsOf(chart),
    dependencies: chart.metadata.dependencies ?? [],
    children: chart.subcharts.map(asLoaded),
  };
}

function withEnabledChildren(used: UsedChart, given: Dict, prefix: string): UsedChart {
  if (used.chart.metadata.dependencies === undefined) return used;
  const candidates = withAliases(used);
  // At every depth Helm lays the defaults under the root's values, and then looks conditions up by their full path.
  const values = coalesce({ ...used, children: candidates }, given);
  const named = used.dependencies.map((dependency) => ({
    ...dependency,
    name: dependency.alias || dependency.name,
    enabled: byCondition(dependency, values, prefix) ?? byTags(dependency, values),
  }));
  const disabled = new Set(named.filter(({ enabled }) => !enabled).map(({ name }) => name));
  return {
    ...used,
    dependencies: named.filter(({ enabled }) => enabled),
    children: candidates
      .filter(({ name }) => !disabled.has(name))
      .map((child) => withEnabledChildren(child, values, `${prefix}${child.name}.`)),
  };
}

/** The subcharts that no dependency asks for, then one for each dependency. */
function withAliases({ children, dependencies }: UsedChart): UsedChart[] {
  const fits = (child: UsedChart, { name, version }: Dependency): boolean =>
    child.name === name && meets(child.chart.metadata.version, version);
  const undeclared = children.filter((child) => !dependencies.some((dependency) => fits(child, dependency)));
  const declared = dependencies.flatMap((dependency) => {
    const child = children.find((candidate) => fits(candidate, dependency));
    return child ? [{ ...child, name: dependency.alias || child.name }] : [];
  });
  return [...undeclared, ...declared];
}

/** The first of the comma-separated paths that holds a boolean decides. */
function byCondition({ condition }: Dependency, values: Dict, prefix: string): boolean | undefined {
  const paths = condition.trim().split(',');
  return paths.map((path) => path && valueAt(values, prefix + path)).find((value) => typeof value === 'boolean');
}

function byTags({ tags }: Dependency, values: Dict): boolean {
  const settings = tags.map((tag) => tableAt(values, 'tags')?.get(tag));
  return settings.includes(true) || !settings.includes(false);
}

/** Folds the subcharts' defaults into their parent's, and adds what it imports from them where it sets nothing. */
function withImports(original: UsedChart): UsedChart {
  const used = { ...original, children: original.children.map(withImports) };
  if (used.dependencies.length === 0) return used;
  const combined = combineDefaults(used);
  const imported: Dict = new Map();
  const dependencies = used.dependencies.map((dependency) => {
    const imports = dependency.importValues.flatMap(readImport);
    for (const { child, parent } of imports) {
      const table = tableAt(combined, `${dependency.name}.${child}`);
      if (table) fillFrom(imported, nestedAt(parent, table));
    }
    return { ...dependency, importValues: imports };
  });
  return { ...used, dependencies, defaults: imported.size > 0 ? fillFrom(copyTable(combined), imported) : combined };
}

function readImport(entry: Json): { child: string; parent: string }[] {
  if (typeof entry === 'string') return [{ child: `exports.${entry}`, parent: '.' }];
  if (!isObject(entry)) return [];
  const path = (key: string): string => formatValue(fromJson(entry[key] ?? null));
  return [{ child: path('child'), parent: path('parent') }];
}

function nestedAt(path: string, table: Dict): Dict {
  return path === '.' ? table : path.split('.').reduceRight((inner, key): Dict => new Map([[key, inner]]), table);
}
