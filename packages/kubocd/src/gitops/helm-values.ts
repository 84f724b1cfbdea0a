import type { Json, JsonObject } from '@slipway/gotemplate';
import { writeYaml } from '@slipway/gotemplate/yaml';
import { givenAt, isJsonObject, jsonAt, listAt, mergeObjects } from '../json.js';
import { CONTEXT_KEYS, ContextEntry } from './context-entry.js';
import { identityOf, KUBOCD_API_VERSION } from './identity.js';
import type { FileDocument, Host } from './parsed-file.js';
import { textOf } from './split.js';

function eachAction(settings: JsonObject): JsonObject {
  return { install: settings, upgrade: settings };
}

/** What KuboCD's chart puts in its Config unless the values say otherwise. */
const CHART_CONFIG: JsonObject = {
  defaultPackageInterval: '30m0s',
  defaultHelmTimeout: '3m0s',
  defaultHelmInterval: '30m0s',
  defaultOnFailureStrategy: 'updateOnFailure',
  onFailureStrategies: [
    { name: 'stopOnFailure', strategy: {} },
    {
      name: 'reinstallOnFailure',
      strategy: eachAction({ strategy: { name: 'RemediateOnFailure' }, remediation: { retries: 10 } }),
    },
    { name: 'updateOnFailure', strategy: eachAction({ strategy: { name: 'RetryOnFailure', retryInterval: '1m0s' } }) },
  ],
};

interface Installation {
  valuesPath: string[];
  namespace: string | undefined;
  names: (string | undefined)[];
}

function installationIn(object: JsonObject): Installation | undefined {
  const { spec } = object;
  const name = givenAt(object, 'metadata', 'name');
  if (object.kind === 'HelmRelease') {
    const chart = givenAt(spec, 'chart', 'spec', 'chart');
    return {
      valuesPath: ['spec', 'values'],
      namespace: givenAt(spec, 'targetNamespace') ?? givenAt(object, 'metadata', 'namespace'),
      names: chart ? [chart] : [name, givenAt(spec, 'releaseName'), givenAt(spec, 'chartRef', 'name')],
    };
  }
  if (object.kind !== 'Application') return undefined;
  return {
    valuesPath: ['spec', 'source', 'helm', 'valuesObject'],
    namespace: givenAt(spec, 'destination', 'namespace'),
    names: [givenAt(spec, 'source', 'chart') ?? name],
  };
}

// With `chartRef` the chart's name is in another object, so the names that people give it have to do.
function installsController({ names }: Installation, values: Json | undefined): boolean {
  const kubocd = names.filter((name) => name?.includes('kubocd')).join(' ');
  if (/kubocd-(?:ctrl|controller)/.test(kubocd)) return true;
  return kubocd !== '' && isJsonObject(values) && ('contexts' in values || 'config' in values);
}

/** The Contexts, Config and Namespaces that KuboCD's own chart makes from the values in a HelmRelease or Application. */
export function embeddedDocuments(host: Host): FileDocument[] {
  const installation = installationIn(host.object);
  if (!installation) return [];
  const values = jsonAt(host.object, ...installation.valuesPath);
  if (!installsController(installation, values)) return [];

  const contexts = listAt(values, 'contexts').flatMap((entry, index) =>
    contextOf(entry, { ...host, entry: [...installation.valuesPath, 'contexts', index] }),
  );
  const namespaces = listAt(values, 'extraNamespaces').flatMap((entry) =>
    generated({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: givenAt(entry, 'name') ?? null } }, host),
  );
  const spec = configSpec(jsonAt(values, 'config'));
  const metadata = { name: 'conf01', namespace: installation.namespace ?? 'kubocd' };
  const config = spec ? generated({ apiVersion: KUBOCD_API_VERSION, kind: 'Config', metadata, spec }, host) : [];
  return [...contexts, ...config, ...namespaces];
}

function configSpec(config: Json | undefined): JsonObject | undefined {
  const { enabled, content, ...older } = isJsonObject(config) ? config : {};
  if (enabled === false) return undefined;
  // The v0.2 chart took the Config's fields directly under `config`, and added no defaults.
  const spec = Object.keys(older).length > 0 && content === undefined ? older : undefined;
  const merged = spec ?? mergeObjects(CHART_CONFIG, isJsonObject(content) ? content : {});
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== null));
}

function generated(object: JsonObject, host: Host): FileDocument[] {
  const identity = identityOf(object);
  return typeof identity === 'object' ? [{ ...identity, object, host, text: writeYaml(object), line: host.line }] : [];
}

function contextOf(entry: Json, host: Host): FileDocument[] {
  const name = givenAt(entry, 'name');
  const namespace = givenAt(entry, 'namespace');
  if (!isJsonObject(entry) || !name || !namespace) return [];
  const head = { apiVersion: KUBOCD_API_VERSION, kind: 'Context', metadata: { name, namespace } };
  const spec = Object.fromEntries(Object.entries(entry).filter(([key]) => CONTEXT_KEYS.includes(key)));
  const source = ContextEntry.in(host);
  return generated({ ...head, spec }, host).map((document) => {
    if (!source) return document;
    return { ...document, text: writeYaml(head) + textOf(['spec:', ...source.specLines()]), line: source.line };
  });
}
