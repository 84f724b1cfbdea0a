import { readYaml } from '@slipway/gotemplate/yaml';
import { parsePackage, readRelease, readSettings, RenderError, withoutCharts } from '../src/index.js';

const apiVersion = 'kubocd.kubotal.io/v1alpha1';

export const source = { oci: { repository: 'registry.example.com/charts/app', tag: '1.0.0' } };
export const openSchema = { parameters: { properties: {}, additionalProperties: true } };

export function context(name, values, spec = {}, namespace = 'demo') {
  return { apiVersion, kind: 'Context', metadata: { name, namespace }, spec: { context: values, ...spec } };
}

export function config(spec, name = 'main', namespace = 'kubocd') {
  return { apiVersion, kind: 'Config', metadata: { name, namespace }, spec };
}

/** JSON is YAML, so a Package can be given as data. */
export function packageText({ module = {}, ...fields } = {}) {
  const modules = [{ name: 'main', source, ...module }];
  return JSON.stringify({
    apiVersion: 'v1alpha1',
    name: 'app',
    tag: '1.0.0-p01',
    schema: openSchema,
    modules,
    ...fields,
  });
}

function releaseWith(spec = {}) {
  return readRelease({
    apiVersion,
    kind: 'Release',
    metadata: { name: 'web', namespace: 'demo' },
    spec: { package: { repository: 'registry.example.com/packages/app', tag: '1.0.0-p01' }, ...spec },
  });
}

/** The Release `demo/web`. `spec` is the Release's, `cluster` lists objects and the rest is the Package. */
export function inputOf({ spec = {}, cluster = [], ...fields } = {}) {
  return {
    release: releaseWith(typeof spec === 'string' ? readYaml(spec) : spec),
    package: withoutCharts(parsePackage(packageText(fields))),
    settings: readSettings(cluster),
  };
}

export function failureOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof RenderError) return error.failure;
    throw error;
  }
  throw new Error('Nothing failed');
}
