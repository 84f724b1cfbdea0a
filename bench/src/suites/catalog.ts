import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chosenRegistry, partsOf } from '@slipway/artifact';
import type { PackageSummary, Page, Source } from '@slipway/contracts';
import { MockRegistry } from '@slipway/testbed/mock-registry';
import { program, removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { startRegistry } from '@slipway/testbed/registry';
import pLimit from 'p-limit';
import { type Portal, startPortal, until } from '../portal.js';
import { medians, milliseconds, rounded } from '../timing.js';
import { type Version, versionsOf } from '../versions.js';

const scanShape = { packages: 40, versions: 50 };
const pagePackages = 100;
const requests = 200;

async function seconds(work: () => Promise<unknown>): Promise<number> {
  return rounded((await milliseconds(work)) / 1000);
}

async function untilScanned(portal: Portal, versions: number): Promise<void> {
  let scan: Source['scan'] | undefined;
  const isIdle = async (): Promise<boolean> => {
    scan = (await portal.call<Page<Source>>('/api/catalog/sources')).items[0]?.scan;
    return scan?.state === 'idle';
  };
  await until('done scanning', isIdle, 200);
  const { items } = await portal.call<Page<PackageSummary>>('/api/packages?limit=500');
  const found = items.reduce((sum, { versionCount }) => sum + versionCount, 0);
  if (found !== versions || scan?.error) throw new Error(`Indexed ${found} of ${versions}: ${scan?.error}`);
}

async function withPortal<Result>(host: string, work: (portal: Portal) => Promise<Result>): Promise<Result> {
  const folder = scratchFolder('bench');
  writeFileSync(join(folder, 'slipway.yaml'), JSON.stringify({ registries: [{ host }] }));
  const portal = await startPortal(folder);
  try {
    return await work(portal);
  } finally {
    await portal.stop();
    await removeFolder(folder);
  }
}

/** Relays a loopback port with a delay in each direction, as a registry on another machine has. */
async function relay(host: string, roundTripMs: number): Promise<{ host: string; close: () => void }> {
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: Number(host.split(':')[1]), noDelay: true });
    const forward = (from: Socket, to: Socket): Socket =>
      from
        .on('data', (chunk) => setTimeout(() => to.write(chunk), roundTripMs / 2))
        .on('close', () => setTimeout(() => to.destroy(), roundTripMs))
        .on('error', () => to.destroy());
    forward(near, far);
    forward(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}

async function timeScans(host: string, versions: Version[]): Promise<Record<string, number>> {
  const [first, again] = await withPortal(host, async (portal) => {
    let id = '';
    const firstScan = await seconds(async () => {
      ({ id } = await portal.call<Source>('/api/catalog/sources', { kind: 'prefix', address: `${host}/packages` }));
      await untilScanned(portal, versions.length);
    });
    const rescan = await seconds(async () => {
      await portal.call(`/api/catalog/sources/${id}/scan`, {});
      await untilScanned(portal, versions.length);
    });
    return [firstScan, rescan] as const;
  });
  // xargs starts each oras, as starting it from this large process would count against oras.
  const oras = await seconds(() => {
    const command = ['-n', '1', program('oras'), 'manifest', 'fetch-config', '--plain-http'];
    const running = promisify(execFile)('xargs', command, { maxBuffer: 2 ** 28 });
    running.child.stdin?.end(versions.map(({ path, tag }) => `${host}/${path}:${tag}\n`).join(''));
    return running;
  });
  return {
    'first scan (s)': first,
    'rescan (s)': again,
    'its downloads alone (s)': await seconds(() => download(host, versions)),
    'oras, one by one (s)': oras,
    'times as fast': rounded(oras / first),
  };
}

/** The least that a first scan can take: each manifest and config, twelve at a time, with nothing read or stored. */
async function download(host: string, versions: Version[]): Promise<void> {
  const registry = chosenRegistry(host);
  await pLimit(12).map(versions, async ({ path, tag }) => {
    const repository = `${host}/${path}`;
    await registry.blob(repository, partsOf(await registry.manifest(repository, tag)).config);
  });
}

async function compareScans(): Promise<void> {
  const versions = await versionsOf(scanShape.packages, scanShape.versions);
  const server = await startRegistry();
  const distant = await relay(server.host, 10);
  try {
    const registry = chosenRegistry(server.host);
    for (const { path, tag, artifact } of versions) await registry.push(`${server.host}/${path}`, tag, artifact);
    console.log(`${versions.length} versions of ${scanShape.packages} Packages`);
    console.table({
      'registry on this machine': await timeScans(server.host, versions),
      '10 ms away': await timeScans(distant.host, versions),
    });
  } finally {
    distant.close();
    await server.stop();
  }
}

/** The median time of each call that the Catalog and Package pages make, in milliseconds. */
async function timePages(count: number): Promise<Map<string, number>> {
  const mock = await MockRegistry.start();
  for (const { path, tag, artifact } of await versionsOf(pagePackages, count / pagePackages))
    mock.publish(path, tag, artifact);
  const one = `repository=${mock.host}/packages/app-7`;
  const calls = {
    catalog: '/api/packages?limit=48',
    search: '/api/packages?limit=48&search=replicas+app-7',
    categories: '/api/packages/categories',
    'to look at': '/api/catalog/attention?limit=20',
    Package: `/api/package?${one}`,
    'all its versions': `/api/package/versions?${one}&limit=500`,
    parameters: `/api/package/reference?${one}&tag=1.3.0-p01`,
  };
  return withPortal(mock.host, async (portal) => {
    await portal.call('/api/catalog/sources', { kind: 'prefix', address: `${mock.host}/packages` });
    await untilScanned(portal, count);
    const times = await medians(
      Object.values(calls).map((path) => () => portal.call(path)),
      requests,
    );
    return new Map(Object.keys(calls).map((name, at) => [name, times[at] ?? NaN]));
  }).finally(() => mock.stop());
}

export async function run(): Promise<void> {
  await compareScans();
  const small = await timePages(1000);
  const large = await timePages(10_000);
  const rows = [...small].map(([name, before]) => {
    const after = large.get(name) ?? NaN;
    const figures = { '1,000 versions (ms)': rounded(before), '10,000 versions (ms)': rounded(after) };
    return [name, { ...figures, ratio: rounded(after / before) }] as const;
  });
  console.table(Object.fromEntries(rows));
}
