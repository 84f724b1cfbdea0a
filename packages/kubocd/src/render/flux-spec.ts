import { RenderError, type Notice } from '../failure.js';
import type { JsonObject } from '../json.js';
import { decode, oneOf, refuseUnknown, type Shape, type Struct } from '../objects/shape.js';

function flags(names: string): Struct['fields'] {
  return Object.fromEntries(names.split(' ').map((name) => [name, 'boolean']));
}

const remediation = { retries: 'integer', ...flags('ignoreTestFailures remediateLastFailure') } as const;
const action: Struct['fields'] = { timeout: 'duration', ...flags('disableWait disableHooks') };
const deployment: Struct['fields'] = {
  ...action,
  ...flags('disableTakeOwnership disableWaitForJobs disableOpenAPIValidation disableSchemaValidation'),
  strategy: { fields: { name: oneOf('RemediateOnFailure', 'RetryOnFailure'), retryInterval: 'duration' } },
  crds: oneOf('Skip', 'Create', 'CreateReplace'),
};
const maps: Shape = { list: 'map' };

/** HelmRelease's spec in helm-controller v1.4, into which KuboCD decodes the patched spec strictly. */
const HELM_RELEASE_SPEC: Struct = {
  fields: {
    chart: { fields: { metadata: 'map', spec: 'map' } },
    chartRef: 'map',
    interval: 'duration',
    timeout: 'duration',
    kubeConfig: 'map',
    releaseName: 'text',
    targetNamespace: 'text',
    storageNamespace: 'text',
    serviceAccountName: 'text',
    dependsOn: maps,
    maxHistory: 'integer',
    ...flags('suspend persistentClient'),
    driftDetection: { fields: { mode: oneOf('enabled', 'warn', 'disabled'), ignore: maps } },
    install: {
      fields: { ...deployment, ...flags('replace skipCRDs createNamespace'), remediation: { fields: remediation } },
    },
    upgrade: {
      fields: {
        ...deployment,
        ...flags('force preserveValues cleanupOnFail'),
        remediation: { fields: { ...remediation, strategy: oneOf('rollback', 'uninstall') } },
      },
    },
    test: { fields: { timeout: 'duration', filters: maps, ...flags('enable ignoreFailures') } },
    rollback: { fields: { ...action, ...flags('disableWaitForJobs recreate force cleanupOnFail') } },
    uninstall: {
      fields: { ...action, keepHistory: 'boolean', deletionPropagation: oneOf('background', 'foreground', 'orphan') },
    },
    valuesFrom: maps,
    values: 'map',
    commonMetadata: { fields: { labels: { values: 'text' }, annotations: { values: 'text' } } },
    postRenderers: maps,
  },
};

interface Deployment {
  disableSchemaValidation?: boolean;
  preserveValues?: boolean;
}

/** The fields that bear on the manifests. */
export interface FluxSpec {
  chart?: { spec?: { chart?: string; version?: string; valuesFiles?: string[] } };
  chartRef?: object;
  kubeConfig?: object;
  releaseName?: string;
  targetNamespace?: string;
  install?: Deployment;
  upgrade?: Deployment;
  values?: JsonObject;
  valuesFrom?: object[];
  commonMetadata?: object;
  postRenderers?: object[];
}

export function readFluxSpec(spec: JsonObject, module: string): FluxSpec {
  try {
    const asText = (_: unknown, value: number | boolean): string => String(value);
    return decode(spec, HELM_RELEASE_SPEC, {
      stage: 'render',
      ignoreCase: true,
      unknown: refuseUnknown('render'),
      asText,
    }) as FluxSpec;
  } catch (error) {
    if (!(error instanceof RenderError)) throw error;
    const message = `A specPatch or failure strategy breaks the HelmRelease of the module ${module}: ${error.message}`;
    throw new RenderError({ stage: 'render', message, module });
  }
}

/** Patches whose effect on the manifests the preview leaves out. */
export function patchNotices(spec: FluxSpec, module: string, chart?: { name: string; version: string }): Notice[] {
  const source = spec.chart?.spec;
  const isOtherChart = chart && (source?.chart !== chart.name || source.version !== chart.version);
  const gaps: [unknown, string][] = [
    [spec.valuesFrom?.length, 'valuesFrom, so values from those Secrets or ConfigMaps are missing from the preview'],
    [spec.postRenderers?.length, 'postRenderers, so Flux will change the manifests that the preview shows'],
    [spec.commonMetadata, 'commonMetadata, so Flux will add labels or annotations that the preview lacks'],
    [source?.valuesFiles?.length, "valuesFiles, but the preview uses the chart's values.yaml"],
    [spec.chartRef || isOtherChart, "another chart, but the preview uses the Package's"],
    [spec.upgrade?.preserveValues, 'preserveValues, so an upgrade keeps earlier values that the preview lacks'],
    [spec.kubeConfig, 'kubeConfig, so the manifests go to another cluster than the one previewed'],
  ];
  return gaps
    .filter(([applies]) => applies)
    .map(([, gap]) => ({
      code: 'patch-not-previewed',
      message: `A specPatch gives the module ${module} ${gap}.`,
      module,
    }));
}
