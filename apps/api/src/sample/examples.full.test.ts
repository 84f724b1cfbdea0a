import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePackage, parseRelease, readSettings, renderRelease, withoutCharts } from '@slipway/kubocd';
import { setPath } from '@slipway/kubocd/editing';
import { startKubernetes, type TestKubernetes } from '@slipway/testbed/kubernetes';
import { program } from '@slipway/testbed/programs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { parseAllDocuments } from 'yaml';

const examples = join(import.meta.dirname, '../../../../examples');
const read = (...path: string[]) => readFileSync(join(examples, ...path), 'utf8');
const objectsIn = (text: string) => parseAllDocuments(text).flatMap((document) => document.toJS() ?? []);
const helm = (args: string[], input = '') =>
  execFileSync(program('helm'), [...args, '--kube-version', '1.34.0', '--values', '-'], { input, encoding: 'utf8' });

function filesOf(cluster: string) {
  const paths = readdirSync(join(examples, 'gitops/clusters', cluster), { recursive: true, encoding: 'utf8' });
  return paths
    .filter((path) => /(?<!kustomization)\.yaml$/.test(path))
    .map((path) => read('gitops/clusters', cluster, path));
}

/** What Helm itself makes of a Release, after linting each of its charts with the same values. */
function manifestsOf(text: string, cluster: string) {
  const release = parseRelease(text);
  const { repository, tag } = release.spec.package;
  const folder = join('packages', repository.split('/').at(-1)!);
  const definition = parsePackage(read(folder, `${tag}.yaml`));
  const settings = readSettings(filesOf(cluster).flatMap(objectsIn));
  const { modules } = renderRelease({ release, package: withoutCharts(definition), settings });
  const rendered = modules.map(({ enabled, helmReleaseName, targetNamespace, values }, index) => {
    if (!enabled) return '';
    const chart = join(examples, folder, definition.modules[index]!.source.local!.path);
    helm(['lint', '--strict', chart], JSON.stringify(values));
    return helm(
      ['template', helmReleaseName, chart, '--namespace', targetNamespace, '--include-crds'],
      JSON.stringify(values),
    );
  });
  return rendered.join('\n---\n');
}

let kubernetes: TestKubernetes;
// A warning fails too, which is how a Pod template that breaks the `restricted` standard is reported.
const dryRun = (text: string) =>
  kubernetes.kubectl(['create', '--dry-run=server', '--warnings-as-errors', '-f', '-'], text);

beforeAll(async () => {
  kubernetes = await startKubernetes();
  const namespaces = filesOf('dev')
    .flatMap(objectsIn)
    .filter(({ kind }) => kind === 'Namespace');
  await kubernetes.kubectl(['create', 'namespace', 'kubocd']);
  await kubernetes.kubectl(
    ['create', '-f', '-'],
    JSON.stringify({ apiVersion: 'v1', kind: 'List', items: namespaces }),
  );
});
afterAll(() => kubernetes.stop());

it.each(['dev', 'prod-eu'])('an API server accepts the documents of %s, and all that they deploy', async (cluster) => {
  const releases = filesOf(cluster).filter((text) => text.includes('kind: Release') && !text.includes('uptime-check'));
  const objects = [...filesOf(cluster), ...releases.map((text) => manifestsOf(text, cluster))].flatMap(objectsIn);
  const items = objects.filter(({ kind }) => kind !== 'Namespace');
  const created = await dryRun(JSON.stringify({ apiVersion: 'v1', kind: 'List', items }));
  expect(created.trim().split('\n')).toHaveLength(items.length);
});

it('deploys a web application that uses every parameter, and keeps awkward text as it is', async () => {
  const awkward = 'a: "b"\n- c # \\ é\n\t*d\n';
  const parameters = {
    image: 'example.com/web:1',
    args: ['no', '1.10', awkward],
    public: true,
    monitoring: true,
    autoscaling: { enabled: true },
    env: { NO: 'no', EMPTY: '', TEXT: awkward },
    secretRefs: [{ variable: 'ON', secretName: '123', key: 'null' }],
    configFiles: [{ name: 'true', content: awkward }],
    allowFrom: [{ namespace: '0640', app: 'y' }],
  };
  const text = setPath(read('gitops/clusters/dev/releases/shop/storefront.yaml'), ['spec', 'parameters'], parameters);
  const manifests = manifestsOf(text, 'dev');
  await dryRun(manifests);

  const objects = Object.fromEntries(objectsIn(manifests).map((object) => [object.kind, object]));
  expect(Object.keys(objects).sort().join(' ')).toBe(
    'ConfigMap Deployment HorizontalPodAutoscaler Ingress NetworkPolicy PodDisruptionBudget Service',
  );
  expect(objects.ConfigMap.data).toEqual({ true: awkward });
  expect(objects.Deployment.spec.template.spec.containers[0]).toMatchObject({
    args: parameters.args,
    env: [{ name: 'EMPTY', value: '' }, { name: 'NO', value: 'no' }, { name: 'TEXT', value: awkward }, { name: 'ON' }],
  });
});

it('makes a Secret of a typed database password', async () => {
  const release = read('gitops/clusters/dev/releases/shop/orders-db.yaml');
  const manifests = manifestsOf(
    setPath(release, ['spec', 'parameters', 'auth'], { password: 'it\'s: "long" # too' }),
    'dev',
  );
  await dryRun(manifests);
  expect(atob(objectsIn(manifests).find(({ kind }) => kind === 'Secret').data.password)).toBe('it\'s: "long" # too');
});

it("accepts a check's expected text only with the operator's later CRD", async () => {
  const release = read('gitops/clusters/dev/releases/shop/storefront-check.yaml');
  const check = manifestsOf(setPath(release, ['spec', 'parameters', 'expectedText'], 'OK'), 'dev');
  const install = async (version: string) => {
    await kubernetes.kubectl(
      ['apply', '-f', '-'],
      read(`packages/uptime-operator/crds-${version}/crds/uptimechecks.yaml`),
    );
    await kubernetes.kubectl(['wait', 'crd/uptimechecks.uptime.example.com', '--for=condition=Established']);
  };
  await install('1.0.0');
  await expect(dryRun(check)).rejects.toThrow('unknown field "spec.expectedText"');
  await install('1.1.0');
  await expect.poll(() => dryRun(check), { timeout: 20_000 }).toContain('created');
});
