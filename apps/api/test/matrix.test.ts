import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { type Client, type Portal, startPortal } from './portal.js';

let portal: Portal;
let developer: Client;
let viewer: Client;

beforeAll(async () => {
  portal = await startPortal();
  [developer, viewer] = await Promise.all([portal.signIn('developer'), portal.signIn('viewer')]);
  const count = async (list: string) => (await portal.admin.get(`/api/${list}`)).body.items.length;
  await vi.waitUntil(async () => (await count('releases')) === 22 && (await count('packages')) === 5, {
    timeout: 60_000,
    interval: 200,
  });
});
afterAll(() => portal.stop());

const rowNames = (page) => page.items.map(({ namespace, name }) => `${namespace}/${name}`);

describe('the sample workspace', () => {
  it('holds only Releases that pass every check', async () => {
    const { items } = (await portal.admin.get('/api/releases')).body;
    const edits = [];
    for (const { cluster, namespace, name } of items) {
      const { manifest, revision } = (await portal.admin.get(`/api/releases/${cluster}/${namespace}/${name}`)).body;
      edits.push({ cluster, manifest: `${manifest}# Checked\n`, base: revision });
    }
    const plan = (await portal.admin.post('/api/plans', { edits })).body;
    expect(plan.findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
    expect(plan.edits.filter(({ after }) => after.preview.modules[0].manifests.length > 0)).toHaveLength(items.length);
  });
});

describe('the matrix', () => {
  it('counts deliberate and unexplained differences from the baseline', async () => {
    const { items } = (await viewer.get('/api/matrix?baseline=staging&search=storefront')).body;
    expect(rowNames({ items })).toEqual(['shop/storefront', 'shop/storefront-check']);
    expect(Object.fromEntries(items[0].cells.map((cell) => [cell.cluster, cell.differences]))).toEqual({
      staging: null,
      dev: { unexplained: 1, deliberate: 2 },
      'prod-eu': { unexplained: 2, deliberate: 1 },
      'prod-us': { unexplained: 3, deliberate: 1 },
    });
  });

  it('has the clusters that a selector matches, and the baseline', async () => {
    const selector = encodeURIComponent('env=prod,region!=europe');
    const { items } = (await viewer.get(`/api/matrix?baseline=dev&search=traefik&selector=${selector}`)).body;
    expect(items[0].cells.map(({ cluster }) => cluster)).toEqual(['dev', 'prod-us']);
    expect((await viewer.get('/api/matrix?selector=env%3D%3D%3D')).status).toBe(400);
  });

  it('pages by row', async () => {
    const first = (await viewer.get('/api/matrix?limit=4')).body;
    const rest = (await viewer.get(`/api/matrix?limit=4&cursor=${first.next}`)).body;
    expect([...rowNames(first), ...rowNames(rest)]).toEqual(rowNames((await viewer.get('/api/matrix')).body));
    expect([first.items.length, rest.items.length, rest.next]).toEqual([4, 3, null]);
  });

  it('shows nothing outside the grants, and hides it as if it were missing', async () => {
    const { items } = (await developer.get('/api/matrix')).body;
    expect(new Set(items.map(({ namespace }) => namespace))).toEqual(new Set(['payments', 'shop']));
    for (const release of ['ingress/traefik', 'shop/missing']) {
      expect((await developer.get(`/api/matrix/${release}?baseline=dev&cluster=staging`)).status).toBe(404);
    }
  });
});

describe('a comparison', () => {
  it('says which rendered values the Context explains', async () => {
    const { values } = (await viewer.get('/api/matrix/shop/storefront?baseline=staging&cluster=prod-eu')).body;
    expect(values).toEqual(
      expect.arrayContaining([
        {
          path: ['noname', 'ingress', 'host'],
          source: 'shop.staging.example.com',
          target: 'shop.eu.example.com',
          cause: 'context',
        },
        { path: ['noname', 'replicas'], source: 2, target: 6, cause: 'release' },
      ]),
    );
  });

  it('has no other side where the Release is not deployed', async () => {
    const { body } = await viewer.get('/api/matrix/shop/help-center?baseline=dev&cluster=staging');
    expect(body).toMatchObject({ baseline: { cluster: 'dev' }, other: null, values: [] });
  });

  it('masks secrets even for who may read them, and counts them as deliberate', async () => {
    const edits = ['dev', 'staging'].map((cluster) => ({
      cluster,
      manifest: JSON.stringify({
        apiVersion: 'kubocd.kubotal.io/v1alpha1',
        kind: 'Release',
        metadata: { name: 'ledger', namespace: 'payments' },
        spec: {
          package: { repository: 'registry.example.com/packages/postgres', tag: '17.2.0-p01', interval: '30m' },
          parameters: { auth: { password: `correct-horse-${cluster}` } },
        },
      }),
    }));
    const acknowledge = (await portal.admin.post('/api/plans', { edits })).body.findings.map(({ id }) => id);
    expect((await portal.admin.post('/api/changes', { edits, message: 'Add ledger', acknowledge })).status).toBe(201);

    const comparison = await portal.admin.get('/api/matrix/payments/ledger?baseline=dev&cluster=staging');
    expect(comparison.body.values.map(({ path }) => path.join('.'))).toEqual(['noname.auth.password']);
    expect(comparison.text).not.toContain('correct-horse');
    const { items } = (await portal.admin.get('/api/matrix?baseline=dev&search=ledger')).body;
    expect(items[0].cells[1].differences).toEqual({ unexplained: 0, deliberate: 1 });
  });
});
