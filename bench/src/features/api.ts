import type { Edit } from '@slipway/contracts';
import { appText, type Company, webapp } from '../company.js';
import { numbers } from '../numbers.js';
import { send } from '../portal.js';
import type { Feature } from './feature.js';

const app = '/api/releases/c0/team-0/app-0';
const ofWebapp = `repository=${webapp}`;

function get(path: string): Feature {
  return ({ portal }) => send(portal.url + path, { authorization: `Bearer ${portal.adminToken}` });
}

async function edit(
  { portal }: Company,
  cluster: string,
  path: string,
  change: (text: string) => string,
): Promise<Edit> {
  const { manifest, revision } = await portal.call<{ manifest: string; revision: string }>(path);
  return { cluster, manifest: change(manifest), base: revision };
}

function editApp(company: Company, cluster: number, turn: number, tag?: string): Promise<Edit> {
  const path = `/api/releases/c${cluster}/team-1/app-1`;
  return edit(company, `c${cluster}`, path, () => appText(1, 1000 + turn, tag));
}

function editAppEverywhere(company: Company, turn: number): Promise<Edit[]> {
  return Promise.all(numbers(company.size.clusters).map((cluster) => editApp(company, cluster, turn)));
}

export const apiFeatures: Record<string, Feature> = {
  catalog: get('/api/packages?limit=48'),
  'catalog search': get('/api/packages?search=replicas'),
  'compare two versions': get(`/api/package/comparison?${ofWebapp}&from=1.0.0-p01&to=1.0.0-p02`),
  'where a Package runs': get(`/api/package/releases?${ofWebapp}`),
  'what curators should look at': get('/api/catalog/attention'),
  clusters: get('/api/clusters'),
  Contexts: get('/api/clusters/c0/contexts'),
  'preview inputs': get('/api/clusters/c0/preview-inputs'),
  'role graph': get('/api/clusters/c0/graph'),
  'fleet counts': get('/api/fleet'),
  Releases: get('/api/releases?sort=status'),
  'one Release': get(app),
  'its status': get(`${app}/status`),
  'its history': get(`${app}/history`),
  matrix: get('/api/matrix?baseline=c0'),
  'compare two clusters': get('/api/matrix/team-0/app-0?baseline=c0&cluster=c1'),
  audit: get('/api/audit'),
  'what ran at a time': (company, turn) =>
    get(`/api/audit/releases?cluster=c0&at=${new Date().toISOString()}`)(company, turn),
  'audit export': get('/api/audit/export?format=csv'),
  'plan a new Release': ({ portal }, turn) =>
    portal.call('/api/plans', { edits: [{ cluster: 'c0', manifest: appText(90_000, turn) }] }),
  'plan an upgrade': async (company, turn) =>
    company.portal.call('/api/plans', { edits: [await editApp(company, 0, turn, '1.0.0-p02')] }),
  'plan it on every cluster': async (company, turn) =>
    company.portal.call('/api/plans', { edits: await editAppEverywhere(company, turn) }),
  'plan a Context that all read': async (company, turn) => {
    const path = '/api/clusters/c0/contexts/contexts/cluster';
    const edits = [await edit(company, 'c0', path, (text) => text.replace('dev.example', `dev${turn}.example`))];
    return company.portal.call('/api/plans', { edits });
  },
  'commit a Change': async (company, turn) =>
    company.portal.call('/api/changes', { edits: [await editApp(company, 0, turn)], message: 'Update app-1' }),
  'commit it on every cluster': async (company, turn) =>
    company.portal.call('/api/changes', { edits: await editAppEverywhere(company, turn), message: 'Update app-1' }),
};
