import {
  asPlainDict,
  fn,
  fromJson,
  STRING_DICT,
  TypedDict,
  type Dict,
  type GoType,
  type Struct,
  type Value,
} from '@slipway/gotemplate';
import { writeYamlValue } from '@slipway/gotemplate/yaml';
import type { UsedChart } from '../values/subcharts.js';
import { tableAt, valueAt } from '../values/tables.js';
import { ChartFiles } from './files.js';

/** One chart of a release, with the `.` that its templates share. */
export interface Scope {
  readonly used: UsedChart;
  /** Such as `web/charts/redis`. */
  readonly path: string;
  readonly data: Dict;
}

const VALUES: GoType = {
  name: 'common.Values',
  methods: {
    AsMap: fn(['dict'], asPlainDict),
    YAML: fn(['dict'], (values, run) => {
      run.weigh(values);
      return writeYamlValue(values);
    }),
    Table: fn(['dict', 'string'], (values, path) => {
      const table = tableAt(values, path);
      if (!table) throw new Error(`"${path}" is not a table`);
      return asValues(table);
    }),
    PathValue: fn(['dict', 'string'], (values, path) => {
      const value = valueAt(values, path);
      if (value === undefined || value instanceof Map) throw new Error(`"${path}" is not a value`);
      return value;
    }),
  },
};

export function asValues(entries: Iterable<readonly [string, Value]>): Dict {
  return new TypedDict(VALUES, entries);
}

/** Every chart of the tree, parents first. */
export function scopesOf(root: UsedChart, rootValues: Dict, release: Dict, capabilities: Struct): Scope[] {
  const scopes: Scope[] = [];
  const enter = (used: UsedChart, path: string, values: Dict): Dict => {
    const subcharts: Dict = new Map();
    const data = asValues([
      ['Capabilities', capabilities],
      ['Chart', chartValue(used, used === root)],
      ['Files', new ChartFiles(used.chart.files)],
      ['Release', release],
      ['Subcharts', subcharts],
      ['Values', values],
    ]);
    scopes.push({ used, path, data });
    for (const child of used.children) {
      const table = tableAt(values, child.name);
      const own = asValues(table ?? []);
      // Parent and subchart see one table, so what one of them sets with `set` the other reads.
      if (table && values.has(child.name)) values.set(child.name, asPlainDict(own));
      subcharts.set(child.name, asPlainDict(enter(child, `${path}/charts/${child.name}`, own)));
    }
    return data;
  };
  enter(root, root.name, asValues(rootValues));
  return scopes;
}

/** `.Chart`, whose keys are the names of Helm's Go fields. */
function chartValue({ chart: { metadata }, name, dependencies }: UsedChart, isRoot: boolean): Dict {
  const annotations = Object.entries(metadata.annotations);
  return fromJson({
    APIVersion: metadata.apiVersion,
    AppVersion: metadata.appVersion,
    Condition: metadata.condition,
    Dependencies: dependencies.map((dependency) => ({
      Alias: dependency.alias,
      Condition: dependency.condition,
      Enabled: dependency.enabled,
      ImportValues: dependency.importValues,
      Name: dependency.name,
      Repository: dependency.repository,
      Tags: dependency.tags,
      Version: dependency.version,
    })),
    Deprecated: metadata.deprecated,
    Description: metadata.description,
    Home: metadata.home,
    Icon: metadata.icon,
    IsRoot: isRoot,
    Keywords: metadata.keywords,
    KubeVersion: metadata.kubeVersion,
    Maintainers: metadata.maintainers.map((maintainer) => ({
      Email: maintainer.email,
      Name: maintainer.name,
      URL: maintainer.url,
    })),
    Name: name,
    Sources: metadata.sources,
    Tags: metadata.tags,
    Type: metadata.type,
    Version: metadata.version,
  }).set('Annotations', new TypedDict(STRING_DICT, annotations.length > 0 ? annotations : null));
}
