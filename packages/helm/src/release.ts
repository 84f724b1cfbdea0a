import { fromJson, Run, type Dict, type PlaceholderKind, type Value } from '@slipway/gotemplate';
import { ChartError } from './chart-error.js';
import type { Chart, Values } from './chart/chart.js';
import { checkDependencies } from './chart/load.js';
import { capabilitiesValue, plainKubeVersion, type Capabilities } from './engine/capabilities.js';
import type { Observer } from './engine/functions.js';
import { scopesOf } from './engine/scope.js';
import { runTemplates } from './engine/templates.js';
import { crdFilesOf, type CrdFile } from './manifests/crds.js';
import type { Manifest } from './manifests/manifest.js';
import { inInstallOrder } from './manifests/order.js';
import { coalesce } from './values/coalesce.js';
import { meets, selectCharts, type UsedChart } from './values/subcharts.js';

export interface RenderOptions extends Observer {
  readonly releaseName: string;
  readonly namespace: string;
  readonly values?: Values | undefined;
  readonly capabilities?: Capabilities | undefined;
  readonly isUpgrade?: boolean | undefined;
  readonly revision?: number | undefined;
  /** What templates get as the time. Without it they get a placeholder. */
  readonly now?: Date | undefined;
  /** Leaves values.schema.json out, as Flux's `disableSchemaValidation` does. */
  readonly skipSchemaValidation?: boolean | undefined;
  /** Receives the kinds of placeholder that are met, even if the render then fails. */
  readonly placeholders?: Set<PlaceholderKind> | undefined;
}

export interface RenderedChart {
  /** Those from crds/, then the rest in the order of installation, then the hooks. */
  readonly manifests: Manifest[];
  readonly notes: string;
  /** What the templates asked for that cannot be known in advance. */
  readonly placeholders: PlaceholderKind[];
  /** Addresses that a values.schema.json refers to. Helm would fetch them; here that part of the schema is not checked. */
  readonly remoteSchemas: string[];
}

const RELEASE_NAME = /^(?=.{1,53}$)[a-z0-9](?:[-a-z0-9]*[a-z0-9])?(?:\.[a-z0-9](?:[-a-z0-9]*[a-z0-9])?)*$/;

/** Throws for values that a schema refuses, and gives the addresses of the schemas that were left out. */
type Validation = (root: UsedChart, values: Dict) => string[];

/** Helm's steps from values to ordered manifests. The files in crds/ are only listed, as printing needs no parsing. */
export function prepareRelease(
  chart: Chart,
  options: RenderOptions,
  validate: Validation | undefined,
): RenderedChart & { crdFiles: CrdFile[] } {
  checkInstallable(chart, options);
  const given = fromJson(options.values ?? {});
  const root = selectCharts(chart, given);
  const values = coalesce(root, given);
  const remoteSchemas = validate && !options.skipSchemaValidation ? validate(root, values) : [];
  const scopes = scopesOf(root, values, releaseValue(options), capabilitiesValue(options.capabilities ?? {}));
  const run = new Run({ host: options, now: options.now });
  let texts: Map<string, string>;
  try {
    texts = runTemplates(scopes, run);
  } finally {
    for (const kind of run.placeholders) options.placeholders?.add(kind);
  }
  return {
    crdFiles: scopes.flatMap(({ used, path }) => crdFilesOf(used.chart, path)),
    manifests: inInstallOrder(new Map([...texts].filter(([path]) => !path.endsWith('NOTES.txt')))),
    notes: texts.get(`${root.name}/templates/NOTES.txt`) ?? '',
    placeholders: [...run.placeholders],
    remoteSchemas,
  };
}

function checkInstallable(chart: Chart, { releaseName, capabilities }: RenderOptions): void {
  const { name, type, kubeVersion } = chart.metadata;
  if (type === 'library') throw new ChartError(`${name} is a library chart, which cannot be installed`);
  checkDependencies(chart);
  if (!RELEASE_NAME.test(releaseName)) {
    throw new ChartError(
      `"${releaseName}" cannot name a Helm release: use at most 53 lower-case letters, digits, "-" and ".", with a letter or digit at both ends`,
    );
  }
  const running = plainKubeVersion(capabilities?.kubeVersion);
  if (kubeVersion !== '' && !meets(running, kubeVersion)) {
    throw new ChartError(`${name} requires Kubernetes ${kubeVersion}, not ${running}`);
  }
}

function releaseValue({ releaseName, namespace, isUpgrade = false, revision = 1 }: RenderOptions): Dict {
  return new Map<string, Value>([
    ['IsInstall', !isUpgrade],
    ['IsUpgrade', isUpgrade],
    ['Name', releaseName],
    ['Namespace', namespace],
    ['Revision', BigInt(revision)],
    ['Service', 'Helm'],
  ]);
}
