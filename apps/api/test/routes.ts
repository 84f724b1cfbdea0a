import { randomUUID } from 'node:crypto';
import { vi } from 'vitest';
import { at } from './catalog-set-up.js';
import { app, type Person, repository, type Team } from './two-teams.js';

/** For nobody, shop's viewer, another team's developer, shop's developer and a platform engineer. */
type Statuses = [number, number, number, number, number];

export interface Route {
  statuses: Statuses;
  url?: string;
  body?: unknown;
}

const open = (status = 200): Statuses => [status, status, status, status, status];
const signedIn = (status = 200): Statuses => [401, status, status, status, status];
const platform = (status = 200): Statuses => [401, 403, 403, 403, status];
const shop: Statuses = [401, 200, 404, 200, 200];

/**
 * Every route, with a request about the Release `shop/storefront` and what each person gets for it. It needs that
 * Release on both clusters, a Change of it by the developer, and the Context `shop/team`.
 */
export async function routesOf({ platform: engineer, developer }: Team): Promise<Record<string, Route>> {
  const first = async (path: string) => (await engineer.get(path)).body.items[0];
  const now = new Date(Date.now() + 60_000).toISOString();
  const entry = await first('/api/audit?name=storefront&actor=developer');
  const past = await vi.waitUntil(
    () => first(at('/api/audit/releases', { cluster: 'dev', at: now, name: 'storefront' })),
    { timeout: 45_000, interval: 200 },
  );
  const source = await first('/api/catalog/sources');
  const proposal = await first('/api/proposals?name=storefront');
  const ofPackage = (path: string, more = {}) => at(`/api/package${path}`, { repository, ...more });
  const version = (await engineer.get(ofPackage('/version', { tag: '1.0.0' }))).body;
  const release = '/api/releases/dev/shop/storefront';
  const { manifest, revision } = (await developer.get(release)).body;
  const edits = [{ cluster: 'dev', manifest: `${manifest}  suspended: true\n`, base: revision }];
  const taken = [{ cluster: 'dev', manifest: app('shop/storefront') }];

  return {
    'GET /healthz': { statuses: open() },
    'GET /readyz': { statuses: open() },
    'GET /api/sign-in-methods': { statuses: open() },
    'POST /api/sign-in-links': { statuses: open(401), body: { key: 'a guess' } },
    'GET /api/sign-in': { statuses: open(303), url: '/api/sign-in?token=guess' },
    'GET /api/sign-in/oidc': { statuses: open(303) },
    'GET /api/sign-in/oidc/callback': { statuses: open(303) },
    'GET /api/session': { statuses: signedIn() },
    'GET /api/tokens': { statuses: signedIn() },
    'POST /api/tokens': { statuses: signedIn(201), body: { name: 'ci' } },
    'DELETE /api/tokens/{id}': { statuses: signedIn(404), url: `/api/tokens/${randomUUID()}` },
    'POST /api/revocations': { statuses: platform(404), body: { user: 'a stranger' } },

    'GET /api/clusters': { statuses: signedIn() },
    'GET /api/clusters/{cluster}': { statuses: signedIn() },
    'GET /api/clusters/{cluster}/preview-inputs': { statuses: signedIn() },
    'GET /api/clusters/{cluster}/graph': { statuses: signedIn() },
    'GET /api/clusters/{cluster}/contexts': { statuses: signedIn() },
    'GET /api/clusters/{cluster}/contexts/{namespace}/{name}': {
      statuses: shop,
      url: '/api/clusters/dev/contexts/shop/team',
    },
    'GET /api/clusters/{cluster}/namespaces/{namespace}/secrets': { statuses: [401, 403, 404, 200, 200] },
    'GET /api/clusters/{cluster}/access': { statuses: platform() },
    'GET /api/clusters/{cluster}/access.csv': { statuses: platform() },

    'GET /api/releases': { statuses: signedIn() },
    'GET /api/fleet': { statuses: signedIn() },
    'GET /api/events': { statuses: signedIn() },
    'GET /api/releases/{cluster}/{namespace}/{name}': { statuses: shop },
    'GET /api/releases/{cluster}/{namespace}/{name}/history': { statuses: shop },
    'GET /api/releases/{cluster}/{namespace}/{name}/status': { statuses: shop },
    'GET /api/releases/{cluster}/{namespace}/{name}/workloads': { statuses: shop },
    'GET /api/releases/{cluster}/{namespace}/{name}/drift': { statuses: shop },
    'POST /api/releases/{cluster}/{namespace}/{name}/reconcile': { statuses: [401, 403, 404, 409, 409] },
    'GET /api/matrix': { statuses: signedIn(), url: '/api/matrix?baseline=dev' },
    'GET /api/matrix/{namespace}/{name}': {
      statuses: shop,
      url: '/api/matrix/shop/storefront?baseline=dev&cluster=prod',
    },

    'POST /api/plans': { statuses: [401, 403, 403, 200, 200], body: { edits } },
    'POST /api/changes': { statuses: [401, 403, 403, 409, 409], body: { edits: taken, message: 'Again' } },
    'GET /api/changes/{id}': { statuses: [401, 403, 404, 200, 200], url: `/api/changes/${entry.changeId}` },
    'GET /api/changes/{id}/rollouts': { statuses: shop, url: `/api/changes/${entry.changeId}/rollouts` },
    'GET /api/proposals': { statuses: signedIn() },
    'GET /api/proposals/{id}/text': {
      statuses: proposal ? [401, 403, 404, 200, 200] : [401, 403, 404, 404, 404],
      url: `/api/proposals/${proposal?.id ?? 1}/text`,
    },

    'GET /api/audit': { statuses: signedIn() },
    'GET /api/audit/export': { statuses: signedIn() },
    'GET /api/audit/{id}': { statuses: shop, url: `/api/audit/${entry.id}` },
    'GET /api/audit/releases': { statuses: signedIn(), url: at('/api/audit/releases', { cluster: 'dev', at: now }) },
    'GET /api/audit/releases/export': {
      statuses: signedIn(),
      url: at('/api/audit/releases/export', { cluster: 'dev', at: now }),
    },
    'GET /api/audit/releases/{id}': { statuses: shop, url: `/api/audit/releases/${past.id}` },

    'GET /api/packages': { statuses: signedIn() },
    'GET /api/packages/categories': { statuses: signedIn() },
    'GET /api/package': { statuses: signedIn(), url: ofPackage('') },
    'GET /api/package/icon': { statuses: signedIn(), url: ofPackage('/icon') },
    'GET /api/package/releases': { statuses: signedIn(), url: ofPackage('/releases') },
    'GET /api/package/versions': { statuses: signedIn(), url: ofPackage('/versions') },
    'GET /api/package/version': { statuses: signedIn(), url: ofPackage('/version', { tag: '1.0.0' }) },
    'GET /api/package/content': { statuses: signedIn(), url: version.contentUrl },
    'GET /api/package/reference': { statuses: signedIn(), url: ofPackage('/reference', { tag: '1.0.0' }) },
    'GET /api/package/comparison': {
      statuses: signedIn(),
      url: ofPackage('/comparison', { from: '1.0.0', to: '1.0.0' }),
    },

    // Where a platform engineer's request is incomplete, its 400 shows that it got past the guard.
    'GET /api/package/curation': { statuses: platform(), url: ofPackage('/curation') },
    'PUT /api/package/curation': { statuses: platform(400), body: {} },
    'POST /api/package/chart-icon': { statuses: platform(400) },
    'GET /api/catalog/curation': { statuses: platform() },
    'POST /api/catalog/curation': { statuses: platform(400), body: {} },
    'GET /api/catalog/attention': { statuses: platform() },
    'POST /api/catalog/accepted-moves': { statuses: platform(400), body: {} },
    'GET /api/catalog/sources': { statuses: platform() },
    'POST /api/catalog/sources': { statuses: platform(400), body: {} },
    'POST /api/catalog/sources/test': { statuses: platform(400), body: {} },
    'PATCH /api/catalog/sources/{id}': { statuses: platform(400), url: `/api/catalog/sources/${source.id}`, body: {} },
    'DELETE /api/catalog/sources/{id}': { statuses: platform(404), url: `/api/catalog/sources/${randomUUID()}` },
    'POST /api/catalog/sources/{id}/scan': { statuses: platform(202), url: `/api/catalog/sources/${source.id}/scan` },

    // Last, as it signs everyone out.
    'DELETE /api/session': { statuses: signedIn(204) },
  };
}

export function request(team: Team, person: Person, name: string, { url, body }: Route, release = 'storefront') {
  const [method = '', pattern = ''] = name.split(' ');
  const path =
    url ?? pattern.replace('{cluster}', 'dev').replace('{namespace}', 'shop').replace('{name}', 'storefront');
  // A stream of events has no end to wait for.
  const isStream = pattern === '/api/events' && person !== 'nobody';
  return team[person].call(isStream ? 'HEAD' : method, path.replace('storefront', release), body);
}
