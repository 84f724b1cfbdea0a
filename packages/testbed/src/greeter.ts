import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { type Condition, type Controllers, ready } from './controllers.js';

// A Package small enough that what KuboCD makes of it can be written down without rendering it.

const repository = 'registry.example.com/packages/greeter';
const tag = '1.0.0-p01';

/** Writes the Package into this folder, and returns the file to pack. */
export function writeGreeter(folder: string): string {
  const chart = join(folder, 'greeter');
  mkdirSync(chart, { recursive: true });
  writeFileSync(join(chart, 'Chart.yaml'), stringify({ apiVersion: 'v2', name: 'greeter', version: '1.0.0' }));
  const text = { type: 'string', default: '' };
  const definition = {
    apiVersion: 'v1alpha1',
    name: 'greeter',
    tag,
    usage: {
      text: 'Say {{ .Parameters.greeting }}, password {{ .Parameters.password }}',
      html: '<p>Say <b>{{ .Parameters.greeting }}</b></p><img src="x" onerror="alert(1)"><a href="javascript:alert(1)">More</a>',
    },
    schema: { parameters: { properties: { greeting: text, password: text } } },
    modules: [
      { name: 'main', source: { local: { path: './greeter' } }, values: 'greeting: {{ toJson .Parameters.greeting }}' },
    ],
  };
  const file = join(folder, 'greeter.yaml');
  writeFileSync(file, stringify(definition));
  return file;
}

export function greeterRelease(name: string, parameters: object = { greeting: 'hello' }, spec: object = {}): object {
  return {
    apiVersion: 'kubocd.kubotal.io/v1alpha1',
    kind: 'Release',
    metadata: { name, namespace: 'shop' },
    spec: { package: { repository, tag }, parameters, ...spec },
  };
}

export function pullGreeter(controllers: Controllers, release: string, conditions = ready): Promise<void> {
  return controllers.flux('OCIRepository', `kcd-${release}`, {
    release,
    spec: { url: `oci://${repository}`, ref: { tag } },
    conditions,
  });
}

export function installGreeter(
  controllers: Controllers,
  release: string,
  greeting: string,
  conditions?: Condition[],
): Promise<void> {
  const chart = { spec: { chart: 'greeter', version: '1.0.0' } };
  const spec = { chart, releaseName: `${release}-main`, targetNamespace: 'shop', values: { greeting } };
  return controllers.flux('HelmRelease', `${release}-main`, { release, spec, conditions });
}

/** All that the controllers do for a Release that comes up well. */
export async function runGreeter(controllers: Controllers, release: string, greeting: string): Promise<void> {
  await Promise.all([
    pullGreeter(controllers, release),
    controllers.flux('HelmRepository', `kcd-${release}`, { release, conditions: ready }),
    installGreeter(controllers, release, greeting, ready),
  ]);
  await controllers.phase(release, 'READY');
}

/** The Deployment of its HelmRelease, with one Pod whose image does not exist. */
export async function failToPull(controllers: Controllers, release: string, image: string): Promise<void> {
  const labels = { app: release };
  const security = {
    allowPrivilegeEscalation: false,
    capabilities: { drop: ['ALL'] },
    runAsNonRoot: true,
    seccompProfile: { type: 'RuntimeDefault' },
  };
  const spec = { containers: [{ name: 'app', image, securityContext: security }] };
  const fluxLabels = { 'helm.toolkit.fluxcd.io/name': `${release}-main`, 'helm.toolkit.fluxcd.io/namespace': 'shop' };
  const items = [
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { name: release, labels: fluxLabels },
      spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
    },
    { apiVersion: 'v1', kind: 'Pod', metadata: { name: `${release}-1`, labels }, spec },
    { apiVersion: 'v1', kind: 'Pod', metadata: { name: `${release}-neighbour` }, spec },
  ];
  await controllers.run(['create', '-f', '-'], { apiVersion: 'v1', kind: 'List', items });
  const state = { waiting: { reason: 'ImagePullBackOff', message: `Back-off pulling image "${image}"` } };
  await controllers.status('pods', `${release}-1`, {
    containerStatuses: [{ name: 'app', image, imageID: '', ready: false, restartCount: 0, state }],
  });
  await controllers.warn(
    'pods',
    `${release}-1`,
    'Failed',
    `Failed to pull image "${image}": failed to resolve reference: ${image}: not found`,
  );
}
