import { fileURLToPath } from 'node:url';
import { packToLayout } from '@slipway/artifact';
import type { TestKubernetes } from '@slipway/testbed/kubernetes';
import { scratchFolder } from '@slipway/testbed/programs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startConnectedCluster } from './connected-cluster.js';
import { release, submit } from './edits.js';
import { type Client, type Portal, startPortal } from './portal.js';

const cluster = 'live';
const impersonationRole = `
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: impersonate }
rules: [{ apiGroups: [''], resources: [users, groups], verbs: [impersonate] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: impersonate }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: impersonate }
subjects: [{ apiGroup: rbac.authorization.k8s.io, kind: User, name: slipway }]
`;
let member: Client;
let portal: Portal;
let kubernetes: TestKubernetes;

beforeAll(async () => {
  const folder = scratchFolder('apply');
  const connected = await startConnectedCluster(folder);
  ({ kubernetes } = connected);
  await packToLayout(
    fileURLToPath(new URL('../../../deploy/package.yaml', import.meta.url)),
    connected.catalog[0]!.layout,
  );
  portal = await startPortal(
    {
      catalog: connected.catalog,
      clusters: [
        { name: cluster, kubeconfig: connected.kubeconfig },
        { name: 'as-user', kubeconfig: connected.kubeconfig, impersonate: {} },
      ],
      users: [{ id: 'member', name: 'Member', groups: ['editors', 'équipe', 'system:masters'] }],
      grants: [{ role: 'developer', users: ['member'] }],
    },
    folder,
  );
  await vi.waitUntil(async () => (await state()) === 'ok', 45_000);
});
afterAll(async () => {
  await portal?.stop();
  await kubernetes?.stop();
});

const state = async () => (await portal.admin.get(`/api/clusters/${cluster}`)).body.connections[0].state;
const open = async (name: string) => (await portal.admin.get(`/api/releases/${cluster}/shop/${name}`)).body;
const liveText = (name: string) =>
  kubernetes.kubectl(['get', 'release', name, '-n', 'shop', '-o', 'json', '--show-managed-fields']);
const live = async (name: string) => JSON.parse(await liveText(name));
const withReplicas = (name: string) =>
  release(name, { parameters: { image: 'example.com/app:1.0', replicas: 3, port: 9000 } });

async function edit(name: string, change: (text: string) => string) {
  const { manifest, revision } = await open(name);
  return [{ cluster, manifest: change(manifest), base: revision }];
}

async function byKubectl(name: string, manifest: string) {
  await kubernetes.kubectl(['apply', '-f', '-'], manifest);
  await expect.poll(() => open(name)).toHaveProperty('revision');
}

test('creates, edits and deletes a Release by server-side apply', async () => {
  const created = await submit(portal.admin, [{ cluster, manifest: withReplicas('blog') }]);
  expect(created.body.outcomes).toMatchObject([{ route: 'apply', state: 'delivered' }]);
  expect((await live('blog')).metadata).toMatchObject({
    annotations: { 'slipway/change': created.body.id },
    managedFields: [{ manager: 'slipway', operation: 'Apply' }],
  });

  expect((await submit(portal.admin, await edit('blog', (text) => text.replace(/ +replicas: 3\n/, '')))).status).toBe(
    201,
  );
  expect((await live('blog')).spec.parameters).toEqual({ image: 'example.com/app:1.0', port: 9000 });
  const history = (await portal.admin.get(`/api/releases/${cluster}/shop/blog/history`)).body.items;
  expect(history.map(({ author, manifest }) => [author, manifest.includes('replicas')])).toEqual([
    ['Administrator', false],
    ['Administrator', true],
  ]);

  const deletion = {
    cluster,
    delete: { kind: 'Release', namespace: 'shop', name: 'blog' },
    base: (await open('blog')).revision,
  };
  expect((await submit(portal.admin, [deletion])).status).toBe(201);
  await expect(live('blog')).rejects.toThrow('NotFound');
  expect((await open('blog')).status).toBe(404);
});

test('removes a parameter from a Release that kubectl made, once the takeover is acknowledged', async () => {
  await byKubectl('legacy', withReplicas('legacy'));
  const edits = await edit('legacy', (text) => text.replace(/ +replicas: 3\n/, '').replace('9000', '9001'));
  const unasked = await portal.admin.post('/api/changes', { edits, message: 'x' });
  expect(unasked.body).toMatchObject({
    status: 422,
    detail: expect.stringContaining('kubectl-client-side-apply set spec.parameters'),
  });

  expect((await submit(portal.admin, edits)).status).toBe(201);
  expect((await live('legacy')).spec.parameters).toEqual({ image: 'example.com/app:1.0', port: 9001 });
  const again = await edit('legacy', (text) => text.replace('9001', '9002'));
  expect((await portal.admin.post('/api/changes', { edits: again, message: 'x' })).status).toBe(201);
  expect((await live('legacy')).spec.parameters.port).toBe(9002);
});

test.each([
  [
    'labels: { kustomize.toolkit.fluxcd.io/name: apps, kustomize.toolkit.fluxcd.io/namespace: flux-system }',
    'flux',
    'Flux Kustomization flux-system/apps',
  ],
  [
    'annotations: { argocd.argoproj.io/tracking-id: "shop:kubocd.kubotal.io/Release:shop/argo" }',
    'argo',
    'Argo CD application shop',
  ],
])('refuses to apply a new parameter to a Release with %s', async (mark, name, owner) => {
  await byKubectl(name, release(name).replace('metadata:\n', `metadata:\n  ${mark}\n`));
  const reply = await submit(
    portal.admin,
    await edit(name, (text) => text.replace('parameters:\n', 'parameters:\n    replicas: 4\n')),
  );
  expect(reply.body).toMatchObject({ status: 422, detail: expect.stringContaining(owner) });
  expect((await live(name)).spec.parameters.replicas).toBeUndefined();
});

test('numbers reach the cluster as YAML 1.1 reads them, and come back with every digit', async () => {
  const manifest = `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Context
metadata: { name: numbers, namespace: shop }
spec: { context: { mode: 0640, big: 9007199254740993 } }
`;
  expect((await submit(portal.admin, [{ cluster, manifest }])).status).toBe(201);
  const stored = await kubernetes.kubectl([
    'get',
    'contexts.kubocd.kubotal.io',
    'numbers',
    '-n',
    'shop',
    '-o',
    'jsonpath={.spec.context}',
  ]);
  expect(stored).toBe('{"big":9007199254740993,"mode":416}');
  expect((await portal.admin.get(`/api/clusters/${cluster}/contexts/shop/numbers`)).body.manifest).toContain(
    'big: 9007199254740993',
  );
});

test('of two Changes that create one Release at once, one lands and the other conflicts', async () => {
  const create = (image: string) =>
    portal.admin.post('/api/changes', {
      edits: [{ cluster, manifest: release('raced', { parameters: { image } }) }],
      message: image,
    });
  const replies = await Promise.all([create('example.com/a:1'), create('example.com/b:1')]);
  expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 409]);
  expect((await live('raced')).spec.parameters.image).toBe(replies.find(({ status }) => status === 201)!.body.message);
});

test('a Namespace and its Context arrive in one Change, and an edit that fails its dry run writes nothing', async () => {
  const namespace = (name: string, labels = '{}') => ({
    cluster,
    manifest: `apiVersion: v1\nkind: Namespace\nmetadata: { name: ${name}, labels: ${labels} }\n`,
  });
  const context = {
    cluster,
    manifest:
      'apiVersion: kubocd.kubotal.io/v1alpha1\nkind: Context\nmetadata: { name: team, namespace: search }\nspec: { context: { team: { name: search } } }\n',
  };
  expect((await submit(portal.admin, [context, namespace('search')])).status).toBe(201);
  expect(await kubernetes.kubectl(['get', 'contexts.kubocd.kubotal.io', '-n', 'search', '-o', 'name'])).toContain(
    '/team',
  );

  const refused = await submit(portal.admin, [
    namespace('fine'),
    namespace('bad', '{ pod-security.kubernetes.io/enforce: nonsense }'),
  ]);
  expect(refused.body).toMatchObject({ status: 502, detail: expect.stringContaining('pod-security') });
  await expect(kubernetes.kubectl(['get', 'namespace', 'fine'])).rejects.toThrow('NotFound');
});

test("the preview uses the cluster's capabilities, and Secret names appear only where it grants them", async () => {
  const { kubeVersion, apiVersions } = (await portal.admin.get(`/api/clusters/${cluster}/preview-inputs`)).body;
  expect(kubeVersion).toMatch(/^v1\.34/);
  expect(apiVersions).toEqual(expect.arrayContaining(['v1', 'apps/v1/Deployment', 'kubocd.kubotal.io/v1alpha1']));

  const names = async () => (await portal.admin.get(`/api/clusters/${cluster}/namespaces/shop/secrets`)).body;
  expect(await names()).toEqual({ available: false, items: [] });
  await kubernetes.kubectl(['create', 'secret', 'generic', 'db', '-n', 'shop', '--from-literal=a=b']);
  await kubernetes.kubectl(['create', 'role', 'names', '-n', 'shop', '--verb=list', '--resource=secrets']);
  await kubernetes.kubectl(['create', 'rolebinding', 'names', '-n', 'shop', '--role=names', '--user=slipway']);
  await expect.poll(names).toEqual({ available: true, items: ['db'] });
});

test.each(['editors', 'équipe'])("applying as the user, the cluster's RBAC for the group %s decides", async (group) => {
  member ??= await portal.signIn('member');
  const edits = [{ cluster: 'as-user', manifest: release(`by-${group.slice(1)}`) }];
  await kubernetes.kubectl(['apply', '-f', '-'], impersonationRole);
  await expect.poll(async () => (await submit(member, edits)).body.detail).toContain('User "member" cannot');

  await kubernetes.kubectl([
    'create',
    'rolebinding',
    'members',
    '-n',
    'shop',
    '--clusterrole=slipway-apply',
    `--group=${group}`,
  ]);
  await expect.poll(async () => (await submit(member, edits)).status).toBe(201);
  await kubernetes.kubectl(['delete', 'rolebinding', 'members', '-n', 'shop']);
});

test("the API server accepts what Slipway's own Package renders, under the restricted Pod standard", async () => {
  const repository = 'registry.example.com/packages/slipway';
  const parameters = {
    image: 'example.com/slipway:1',
    secretName: 'slipway',
    thisCluster: 'apply',
    ingressClass: 'traefik',
    config: { url: 'https://slipway.example.com' },
  };
  const edits = [{ cluster, manifest: release('slipway', { package: { repository, tag: '0.1.0-p01' }, parameters }) }];
  const { body } = await portal.admin.post('/api/plans', { edits });
  expect(body.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  const manifests = body.edits[0].after.preview.modules[0].manifests.map(({ text }) => text).join('\n---\n');
  const created = await kubernetes.kubectl(
    ['create', '-n', 'shop', '--dry-run=server', '--warnings-as-errors', '-f', '-'],
    manifests,
  );
  expect(created.match(/^\w+/gm)!.sort()).toEqual([
    ...Array(4).fill('clusterrolebinding'),
    'configmap',
    'deployment',
    'ingress',
    'service',
    'serviceaccount',
  ]);
});

test('while the API server is down the list stays, marked stale; then it recovers by itself', async () => {
  await byKubectl('steady', release('steady'));
  await kubernetes.halt();
  await expect.poll(state).toBe('stale');
  const reply = await submit(
    portal.admin,
    await edit('steady', (text) => text.replace('parameters:\n', 'parameters:\n    replicas: 4\n')),
  );
  expect(reply.body).toMatchObject({
    status: 502,
    outcomes: [{ state: 'failed', cause: expect.stringContaining('did not answer') }],
  });

  await kubernetes.resume();
  await kubernetes.kubectl(['delete', 'release', 'steady', '-n', 'shop']);
  await expect.poll(async () => [await state(), (await open('steady')).status]).toEqual(['ok', 404]);
});

test('a cluster without Flux says so', async () => {
  await byKubectl('bare', release('bare'));
  const { unwatched, chain, canReconcile } = await open('bare/status');
  expect(unwatched).toContain("This cluster does not serve Flux's HelmRelease.");
  expect({ chain, canReconcile }).toMatchObject({ chain: [{ kind: 'Release' }], canReconcile: false });
});
