import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packToLayout } from '@slipway/artifact';
import type { FleetCounts } from '@slipway/contracts';
import { TestRemote } from '@slipway/testbed/git';
import { MockRegistry } from '@slipway/testbed/mock-registry';
import { numbers } from './numbers.js';
import { inProject, type Portal, startPortal, until, untilIdle } from './portal.js';
import { versionsOf } from './versions.js';

export interface Size {
  clusters: number;
  /** On each cluster, beside the seven of the sample. */
  apps: number;
  /** With ten versions each, beside the five of the sample. */
  packages: number;
  commits: number;
}

export interface Company {
  size: Size;
  portal: Portal;
  remote: TestRemote;
  stop(): Promise<void>;
}

export const usual: Size = { clusters: 5, apps: 100, packages: 30, commits: 50 };
export const tenfold: Size = { clusters: 10, apps: 500, packages: 300, commits: 500 };
export const webapp = 'registry.example.com/packages/webapp';
export const teams = 20;

export function appText(app: number, version: number, tag = '1.0.0-p01'): string {
  return `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: app-${app}
  namespace: team-${app % teams}
spec:
  package:
    repository: ${webapp}
    tag: ${tag}
  parameters:
    image: example.com/app-${app}:${version}.0
    public: ${app % 3 === 0}
    env:
      LEVEL: info
`;
}

export function appFile(cluster: number, app: number): string {
  return `clusters/c${cluster}/releases/team-${app % teams}/app-${app}.yaml`;
}

/** A portal at rest over the sample's dev cluster many times, with further Releases, Packages and history. */
export async function startCompany(size: Size, developers: number, databaseUrl?: string): Promise<Company> {
  const remote = fleetOf(size);
  const registry = await MockRegistry.start();
  for (const { path, tag, artifact } of await versionsOf(size.packages, 10)) registry.publish(path, tag, artifact);
  await packSamples(join(remote.folder, 'layout'));
  const users = numbers(developers).map((number) => ({ id: `developer-${number}`, name: `Developer ${number}` }));
  const settings = {
    registries: [{ host: registry.host }],
    catalog: [{ prefix: 'registry.example.com/packages', layout: 'layout' }, { prefix: `${registry.host}/packages` }],
    clusters: numbers(size.clusters).map((cluster) => ({
      name: `c${cluster}`,
      labels: { env: cluster === 0 ? 'dev' : 'prod' },
      git: { url: remote.url, path: `clusters/c${cluster}` },
      sharedContextNamespaces: ['contexts'],
    })),
    users: [{ id: 'platform', name: 'Platform engineer' }, ...users],
    grants: [
      { role: 'platform', users: ['platform'] },
      ...users.map(({ id }, number) => ({ role: 'developer', users: [id], namespaces: [`team-${number % teams}`] })),
    ],
  };
  writeFileSync(join(remote.folder, 'slipway.yaml'), JSON.stringify(settings));
  const portal = await startPortal(remote.folder, databaseUrl);
  await until('indexed', async () => (await portal.call<FleetCounts>('/api/fleet')).all > size.clusters * size.apps);
  await untilIdle(portal);
  return {
    size,
    portal,
    remote,
    stop: async () => {
      await portal.stop();
      await Promise.all([registry.stop(), remote.remove()]);
    },
  };
}

export async function packSamples(layout: string): Promise<void> {
  const files = readdirSync(inProject('examples/packages'), { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((each) => /-p\d+\.yaml$/.test(each))) {
    await packToLayout(inProject(`examples/packages/${file}`), layout);
  }
}

/** Every fifth commit changes the first application of the first cluster, which so has a long history. */
function fleetOf({ clusters, apps, commits }: Size): TestRemote {
  const remote = new TestRemote();
  const namespaces = numbers(teams).map(
    (team) => `apiVersion: v1\nkind: Namespace\nmetadata: { name: team-${team} }\n`,
  );
  for (const cluster of numbers(clusters)) {
    cpSync(inProject('examples/gitops/clusters/dev'), join(remote.checkout, `clusters/c${cluster}`), {
      recursive: true,
    });
    remote.write({ [`clusters/c${cluster}/teams.yaml`]: namespaces.join('---\n') });
    remote.write(Object.fromEntries(numbers(apps).map((app) => [appFile(cluster, app), appText(app, 1)])));
  }
  remote.commit({}, 'Start the fleet');
  for (const number of numbers(commits)) {
    const [cluster, app] = number % 5 === 0 ? [0, 0] : [number % clusters, number % apps];
    remote.write({ [appFile(cluster, app)]: appText(app, number + 2) });
    remote.inCheckout('commit', '--quiet', '--message', `Update app-${app}`, appFile(cluster, app));
  }
  remote.inCheckout('push', '--quiet', remote.url, 'main');
  return remote;
}
