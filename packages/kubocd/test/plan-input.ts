import { loadChart } from '@slipway/helm';
import { stringify } from 'yaml';
import { parsePackage, readSettings } from '../src/index.js';
import { checkNeighbours, footprintOf, planEdit, PLATFORM } from '../src/plan/index.js';
import { openSchema, packageText, source } from './render-input.js';

export { config, context } from './render-input.js';

export const salt = 'salt of the tests';
export const developer = { role: 'developer', namespaces: ['demo', 'demo-*'], contexts: ['demo/*'] };

export function object(kind, name, rest = '', apiVersion = 'v1') {
  return `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}\n`;
}

const SHOWS_VALUES = object('ConfigMap', '{{ .Release.Name }}', 'data: {{ toJson .Values }}');

/**
 * A Package with charts. A module's `chart` is one template or a map of files; by default the module passes all the
 * parameters to a chart that shows them.
 */
export function packageOf({ modules = { noname: {} }, parameters, contextSchema, curation, ...fields } = {}) {
  const charts = {};
  const definitions = Object.entries(modules).map(([name, { chart = SHOWS_VALUES, chartName = 'app', ...module }]) => {
    const files = {
      'Chart.yaml': `apiVersion: v2\nname: ${chartName}\nversion: 1.0.0\n`,
      ...(typeof chart === 'string' ? { 'templates/all.yaml': chart } : chart),
    };
    charts[name] = loadChart(new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
    return { name, source, values: '{{ toJson .Parameters }}', ...module };
  });
  const jsonSchema = (schema) =>
    schema && { $schema: 'http://json-schema.org/draft-07/schema#', type: 'object', ...schema };
  const schema = { parameters: jsonSchema(parameters) ?? openSchema.parameters, context: jsonSchema(contextSchema) };
  const references = Object.entries(charts).map(([name, { metadata }]) => [
    name,
    { name: metadata.name, version: '1.0.0' },
  ]);
  const definition = parsePackage(packageText({ schema, modules: definitions, ...fields }));
  return { loaded: { definition, charts: Object.fromEntries(references), chartOf: (name) => charts[name] }, curation };
}

/** A Package of one module. */
export function moduleOf(module, fields = {}) {
  return packageOf({ modules: { noname: module }, ...fields });
}

export function release({ name = 'web', namespace = 'demo', metadata, tag = '1.0.0-p01', ...spec } = {}) {
  const document = {
    apiVersion: 'kubocd.kubotal.io/v1alpha1',
    kind: 'Release',
    metadata: { name, namespace, ...metadata },
    spec: { package: { repository: 'registry.example.com/packages/app', tag }, ...spec },
  };
  return stringify(document, { version: '1.1', lineWidth: 0 });
}

export function clusterOf({ objects = [], ...facts } = {}) {
  return { name: 'dev', settings: readSettings(objects), contextsInError: [], namespaces: ['demo'], ...facts };
}

/** `before` and `after` are texts or what `release` takes. `from` is the Package before, if it is another. */
export function plan({ before, after, using = packageOf(), from = using, cluster, ...rest }) {
  const textOf = (side) => (typeof side === 'object' ? release(side) : side);
  return planEdit({
    before: textOf(before),
    after: textOf(after),
    packages: { before: from, after: using },
    cluster: clusterOf(cluster),
    actor: PLATFORM,
    writesToGit: false,
    salt,
    ...rest,
  });
}

/** Each finding as `severity code`, with `forbidden` as the severity of a refusal. */
export function summary(findings) {
  return findings.map(({ severity, code, forbidden }) => `${forbidden ? 'forbidden' : severity} ${code}`);
}

export function codes(input) {
  return summary(plan(input).findings);
}

/** The neighbours' findings for the first edit. `standing` lists `[release, package]` pairs. */
export function among(standing, edits, { cluster: facts, actor = PLATFORM, ...rest } = {}) {
  const cluster = clusterOf(facts);
  const footprints = standing.map(([spec, using]) =>
    footprintOf({ document: release(spec), package: using, cluster, salt }),
  );
  const plans = [edits].flat().map((edit) => plan({ ...edit, cluster: facts, actor }));
  return checkNeighbours(plans, { cluster, footprints, actor, ...rest })[0];
}
