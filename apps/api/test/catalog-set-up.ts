import { packPackage } from '@slipway/artifact';
import { writePackage } from '@slipway/testbed/package-folder';
import { expect, vi } from 'vitest';
import type { Client } from './portal.js';

export async function packed(folder: string, name: string, tag: string, fields = {}, files = {}) {
  return (await packPackage(writePackage(folder, { name, tag, ...fields }, files))).artifact;
}

export function at(path: string, query: Record<string, string>) {
  return `${path}?${new URLSearchParams(query).toString()}`;
}

export async function tagsOf(client: Client, repository: string): Promise<string[]> {
  const { body } = await client.get(at('/api/package/versions', { repository, limit: '500' }));
  return body.items?.map(({ tag }) => tag);
}

export async function attention(admin: Client, repository: string) {
  const { body } = await admin.get('/api/catalog/attention?limit=500');
  return body.items.filter((item) => item.repository === repository);
}

function until(condition: () => Promise<boolean>) {
  return vi.waitUntil(condition, { timeout: 60_000, interval: 40 });
}

export function clustersRead(admin: Client) {
  return until(async () =>
    (await admin.get('/api/clusters')).body.items.every(({ connections }) => connections[0].state === 'ok'),
  );
}

/** Waits until this source's scan has ended, and returns the source. */
export async function scanned(admin: Client, address: string) {
  const find = async () =>
    (await admin.get('/api/catalog/sources')).body.items.find((item) => item.address === address);
  await until(async () => (await find()).scan.state === 'idle');
  return find();
}

export async function rescan(admin: Client, address: string) {
  await admin.post(`/api/catalog/sources/${(await scanned(admin, address)).id}/scan`);
  return scanned(admin, address);
}

export async function addSource(admin: Client, kind: string, address: string, review = false) {
  expect((await admin.post('/api/catalog/sources', { kind, address, review })).status).toBe(201);
  return scanned(admin, address);
}

export function curate(client: Client, repository: string, curation: object, base?: string) {
  return client.call('PUT', at('/api/package/curation', { repository }), { curation, base });
}
