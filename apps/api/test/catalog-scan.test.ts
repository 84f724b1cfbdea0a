import { gzipSync } from 'node:zlib';
import { assemble } from '@slipway/artifact';
import { contentOf } from '@slipway/oci';
import { TestRemote } from '@slipway/testbed/git';
import { MockRegistry } from '@slipway/testbed/mock-registry';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { Scanner } from '../dist/catalog/index/scanner.js';
import { Database } from '../dist/database/database.js';
import { addSource, at, attention, curate, packed, rescan, scanned, tagsOf, clustersRead } from './catalog-set-up.js';
import { release } from './edits.js';
import { editOf } from './git-fleet.js';
import { startPortal, type Client, type Portal } from './portal.js';

let mock: MockRegistry;
let unnamed: MockRegistry;
let remote: TestRemote;
let portal: Portal;
let admin: Client;
let developer: Client;

const upstream = 'upstream.example.com/packages/web';
const address = (path: string) => `${mock.host}/${path}`;
const downloads = () =>
  mock.requests.filter(({ method, url }) => method === 'GET' && /manifests|blobs/.test(url.pathname));

async function publish(path: string, tag: string, fields = {}) {
  const artifact = await packed(portal.folder, path.split('/').at(-1)!, tag, fields);
  mock.publish(path, tag, artifact);
  return artifact;
}

beforeAll(async () => {
  [mock, unnamed] = await Promise.all([MockRegistry.start(), MockRegistry.start()]);
  const using = (name: string, repository: string) =>
    release(name, { package: { repository, tag: '1.0.0' }, parameters: {} });
  remote = new TestRemote();
  remote.commit({
    'dev/moving.yaml': using('moving', address('moving')),
    'dev/stray.yaml': using('stray', address('stray')),
    'dev/mirrored.yaml': using('mirrored', upstream),
    // With the mirror's port, this address has one colon too many. It must break nothing for the others.
    'dev/mistyped.yaml': using('mistyped', `${upstream}-old:1.0.0`),
    'dev/config.yaml': JSON.stringify({
      apiVersion: 'kubocd.kubotal.io/v1alpha1',
      kind: 'Config',
      metadata: { name: 'main', namespace: 'kubocd' },
      spec: { packageRedirects: [{ oldPrefix: 'upstream.example.com/packages', newPrefix: address('mirror') }] },
    }),
  });
  portal = await startPortal({
    registries: [{ host: mock.host }],
    clusters: [{ name: 'dev', git: { url: remote.url, branch: 'main', path: 'dev' } }],
    users: [{ id: 'developer', name: 'Sample developer' }],
    grants: [{ role: 'developer', users: ['developer'], namespaces: ['shop'] }],
  });
  admin = portal.admin;
  developer = await portal.signIn('developer');
  await clustersRead(admin);
});

beforeEach(() => {
  mock.requests = [];
  mock.intercept = () => undefined;
});

afterAll(() => Promise.all([portal.stop(), mock.stop(), unnamed.stop(), remote.remove()]));

describe('scanning', () => {
  test('finds 250 tags at 100 a page, and a rescan downloads only what is new', async () => {
    const artifact = await publish('many', '1.0.0');
    for (let patch = 1; patch < 250; patch++) mock.publish('many', `1.0.${patch}`, artifact);
    await addSource(admin, 'repository', address('many'));
    const first = (await admin.get(at('/api/package/versions', { repository: address('many'), limit: '200' }))).body;
    const rest = (
      await admin.get(at('/api/package/versions', { repository: address('many'), limit: '200', cursor: first.next }))
    ).body;
    expect([...first.items, ...rest.items].map(({ tag }) => tag)).toEqual(
      Array.from({ length: 250 }, (_, index) => `1.0.${249 - index}`),
    );

    const newer = await publish('many', '0.1.0');
    mock.publish('many', 'latest', artifact);
    mock.requests = [];
    await rescan(admin, address('many'));
    expect(downloads().map(({ url }) => url.pathname.split('/').at(-1))).toEqual([
      newer.manifest.digest,
      newer.blobs[0]!.digest,
    ]);
  });

  test('waits out a 429 in mid-scan, resumes, and keeps the catalog meanwhile', async () => {
    const old = await publish('limited', '1.0.0');
    await addSource(admin, 'repository', address('limited'));
    await publish('limited', '1.1.0');
    let limitedUntil: number | undefined;
    let refused = 0;
    mock.requests = [];
    mock.intercept = ({ url }) => {
      if (url.pathname.includes('/blobs/')) limitedUntil ??= Date.now() + 1000;
      if (Date.now() >= (limitedUntil ?? 0)) return undefined;
      refused++;
      return { status: 429, headers: { 'retry-after': '1' } };
    };
    const scanning = rescan(admin, address('limited'));
    await expect.poll(() => refused, { interval: 10 }).toBe(1);
    expect(await tagsOf(developer, address('limited'))).toContain('1.0.0');

    expect((await scanning).scan.error).toBeNull();
    expect(refused).toBe(1);
    expect(await tagsOf(developer, address('limited'))).toEqual(['1.1.0', '1.0.0']);
    const known = [old.manifest, ...old.blobs].map(({ digest }) => digest);
    expect(downloads().filter(({ url }) => known.some((digest) => url.pathname.endsWith(digest)))).toEqual([]);
  });

  test.each([
    ['a server error', { status: 500 }, 'answered 500'],
    ['a refusal', { status: 401 }, 'answered 401'],
    ["a proxy's 404 page", { status: 404, body: 'default backend' }, 'answered 404'],
    ['a sign-in page', { body: '<html></html>' }, 'is not JSON'],
    [
      'pages that loop',
      { body: '{"tags":[],"repositories":[]}', headers: { link: '<?again>; rel="next"' } },
      'link in a loop',
    ],
  ])('keeps the catalog and its content through %s, and says so', async (name, reply, message) => {
    const prefix = `outage-${name.replace(/\W+/g, '-')}`;
    const repository = address(`${prefix}/web`);
    await publish(`${prefix}/web`, '1.0.0');
    await addSource(admin, 'prefix', address(prefix));
    mock.intercept = () => reply;
    expect(await rescan(admin, address(prefix))).toMatchObject({
      packageCount: 1,
      scan: { error: expect.stringContaining(message) },
    });
    const { body } = await developer.get(at('/api/package/version', { repository, tag: '1.0.0' }));
    expect(body.vanishedAt).toBeNull();
    expect((await developer.get(body.contentUrl)).headers.get('cache-control')).toContain('immutable');

    mock.intercept = () => undefined;
    expect((await rescan(admin, address(prefix))).scan.error).toBeNull();
  });

  test('says why listing failed when _catalog answers 404, and still indexes a named repository', async () => {
    await publish('unlistable/web', '1.0.0');
    mock.intercept = ({ url }) => (url.pathname === '/v2/_catalog' ? { status: 404 } : undefined);
    expect((await addSource(admin, 'prefix', address('unlistable'))).scan.error).toMatch(
      /404 for the list of repositories.*name each/,
    );
    await addSource(admin, 'repository', address('unlistable/web'));
    expect(await tagsOf(developer, address('unlistable/web'))).toEqual(['1.0.0']);
  });

  test('lists each bad artifact with its reason, indexes the rest, and downloads nothing oversized', async () => {
    const good = await publish('mixed', '1.0.0');
    const manifest = JSON.parse(Buffer.from(good.manifest.bytes).toString());
    const config = Buffer.from(good.blobs[0]!.bytes).toString();
    const withManifest = (value: unknown) => ({ manifest: contentOf(Buffer.from(JSON.stringify(value))), blobs: [] });
    const huge = { digest: `sha256:${'0'.repeat(64)}`, size: 2 ** 31 };
    const bad = {
      '0.1.0': [withManifest({ ...manifest, config: { ...manifest.config, ...huge } }), 'config takes 2048 MiB'],
      '0.2.0': [withManifest({ ...manifest, layers: [{ ...manifest.layers[0], ...huge }] }), 'content takes 2048 MiB'],
      '0.3.0': [
        withManifest({ ...manifest, config: { ...manifest.config, mediaType: 'image' } }),
        'Not a KuboCD Package',
      ],
      '0.4.0': [withManifest({ manifests: [] }), 'it is an index'],
      '0.5.0': [withManifest('x'.repeat(5_000_000)), 'more than the 4194304 bytes'],
      '0.6.0': [assemble('{"name":', good.blobs[1]!.bytes), 'config cannot be read'],
      '0.7.0': [assemble('['.repeat(100_000) + ']'.repeat(100_000), good.blobs[1]!.bytes), 'config cannot be read'],
      '2.0.0': [assemble(config, Buffer.from('no archive')), 'content cannot be read'],
      '3.0.0': [assemble(config, gzipSync(Buffer.alloc(120 * 2 ** 20, 1), { level: 1 })), 'content cannot be read'],
    } as const;
    for (const [tag, [artifact]] of Object.entries(bad)) mock.publish('mixed', tag, artifact);

    expect((await addSource(admin, 'repository', address('mixed'))).scan.error).toBeNull();
    expect(await tagsOf(admin, address('mixed'))).toEqual(['1.0.0']);
    expect(await attention(admin, address('mixed'))).toMatchObject(
      Object.entries(bad).map(([tag, [, reason]]) => ({
        kind: 'refused',
        tag,
        reason: expect.stringContaining(reason),
      })),
    );
    expect(mock.requests.filter(({ url }) => url.pathname.includes(huge.digest))).toEqual([]);
  });

  test('indexes a Package for a newer KuboCD, whose plan says what the preview lacks', async () => {
    const schema = { parameters: { properties: { db: { type: 'connectionRef', contract: 'postgresql' } } } };
    await publish('newer', '1.0.0', { schema, outputs: [{ name: 'web', contract: 'http' }] });
    await addSource(admin, 'repository', address('newer'));
    const ref = { repository: address('newer'), tag: '1.0.0' };
    expect((await developer.get(at('/api/package/reference', ref))).body.parameters).toMatchObject([{ path: 'db' }]);
    const edits = [{ cluster: 'dev', manifest: release('newer', { package: ref, parameters: { db: 'orders' } }) }];
    const { findings } = (await admin.post('/api/plans', { edits })).body;
    expect(findings).toContainEqual(
      expect.objectContaining({ severity: 'warning', message: expect.stringContaining('outputs') }),
    );
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test('tries a damaged download again at the next scan', async () => {
    await publish('flaky', '1.0.0');
    mock.intercept = ({ url }) => (url.pathname.includes('/blobs/') ? { body: '{}' } : undefined);
    await addSource(admin, 'repository', address('flaky'));
    expect(await attention(admin, address('flaky'))).toMatchObject([
      { reason: expect.stringContaining('another digest') },
    ]);
    mock.intercept = () => undefined;
    await rescan(admin, address('flaky'));
    expect(await tagsOf(developer, address('flaky'))).toEqual(['1.0.0']);
    expect(await attention(admin, address('flaky'))).toEqual([]);
  });

  test('takes up a source that is due, even one that a crash left running', async () => {
    await publish('timed', '1.0.0');
    const { id } = await addSource(admin, 'repository', address('timed'));
    await publish('timed', '1.1.0');
    const scanner = portal.server.app.get(Scanner);
    await scanner.requestDue();
    await scanned(admin, address('timed'));
    expect(await tagsOf(admin, address('timed'))).toEqual(['1.0.0']);

    await portal.server.app
      .get(Database)
      .catalogSource.update({ where: { id }, data: { state: 'running', dueAt: new Date(0) } });
    await scanner.requestDue();
    await scanned(admin, address('timed'));
    expect(await tagsOf(admin, address('timed'))).toEqual(['1.1.0', '1.0.0']);
  });
});

describe('Releases and the catalog', () => {
  const user = (name: string) => [{ cluster: 'dev', namespace: 'shop', name }];

  test('a tag that moves or vanishes is flagged with its Releases', async () => {
    const repository = address('moving');
    await publish('moving', '1.0.0');
    await addSource(admin, 'repository', repository);
    const { digest } = (await publish('moving', '1.0.0', { description: 'Pushed again' })).manifest;
    await rescan(admin, repository);
    expect(await attention(admin, repository)).toMatchObject([{ kind: 'moved', digest, releases: user('moving') }]);
    expect((await admin.post('/api/catalog/accepted-moves', { repository, tag: '1.0.0', digest })).status).toBe(204);
    expect(await attention(admin, repository)).toEqual([]);

    mock.tags.delete('moving');
    await rescan(admin, repository);
    expect(await attention(admin, repository)).toMatchObject([{ kind: 'vanished', releases: user('moving') }]);
    await publish('moving', '1.0.0', { description: 'Pushed again' });
    await rescan(admin, repository);
    expect(await attention(admin, repository)).toEqual([]);
  });

  test('a Package that runs without a source is offered, and leaves again with its source', async () => {
    const repository = address('stray');
    await publish('stray', '1.0.0');
    expect(await attention(admin, repository)).toMatchObject([{ kind: 'unlisted', releases: user('stray') }]);
    const { id } = await addSource(admin, 'repository', repository);
    expect(await attention(admin, repository)).toEqual([]);
    expect((await developer.get(at('/api/package', { repository }))).body).toMatchObject({ releaseCount: 1 });

    expect((await admin.call('DELETE', `/api/catalog/sources/${id}`)).status).toBe(204);
    expect((await developer.get(at('/api/package', { repository }))).status).toBe(404);
    const { body } = await admin.get(at('/api/audit', { name: repository }));
    expect(body.items.map(({ action }) => action)).toEqual(['remove-source', 'add-source']);
  });

  test("a cluster's packageRedirects lead to the mirror", async () => {
    const { manifest } = await publish('mirror/web', '1.0.0');
    expect(await attention(admin, address('mirror/web'))).toMatchObject([
      { kind: 'unlisted', releases: user('mirrored') },
    ]);
    await addSource(admin, 'prefix', address('mirror'));
    const { body } = await developer.get(
      at('/api/package/version', { repository: upstream, tag: '1.0.0', cluster: 'dev' }),
    );
    expect(body).toMatchObject({ digest: manifest.digest, releaseCount: 1 });
    expect((await developer.get(body.contentUrl)).status).toBe(200);
  });

  test('a Release that no redirect can make an address of is unavailable, and open to repair', async () => {
    const { body } = await admin.post('/api/plans', { edits: [await editOf(admin, 'mistyped', '-old:1.0.0', '')] });
    expect(body.findings).toContainEqual(expect.objectContaining({ code: 'package-unavailable', severity: 'warning' }));
    expect((await developer.get('/api/packages')).status).toBe(200);
  });
});

test('a source under review holds back a new Package, a new version and a tag that moved', async () => {
  const repository = address('reviewed');
  await publish('reviewed', '1.0.0');
  await addSource(admin, 'repository', repository, true);
  expect((await developer.get(at('/api/package', { repository }))).status).toBe(404);
  expect(await attention(admin, repository)).toMatchObject([{ kind: 'waiting', tag: null }]);
  await curate(admin, repository, { visibility: 'published' });

  const { digest } = (await publish('reviewed', '1.1.0')).manifest;
  await rescan(admin, repository);
  expect(await tagsOf(developer, repository)).toEqual(['1.0.0']);
  expect((await developer.get(at('/api/package/version', { repository, tag: '1.1.0' }))).status).toBe(404);
  await curate(admin, repository, { visibility: 'published', versions: { '1.1.0': { state: 'recommended', digest } } });
  expect(await tagsOf(developer, repository)).toEqual(['1.1.0', '1.0.0']);

  await publish('reviewed', '1.1.0', { description: 'Not what was reviewed' });
  await rescan(admin, repository);
  expect((await developer.get(at('/api/package', { repository }))).body).toMatchObject({ defaultTag: '1.0.0' });
  expect(await attention(admin, repository)).toMatchObject([{ kind: 'waiting', tag: '1.1.0' }]);
});

test('a reviewed source that is removed and added again still holds back what nobody has reviewed', async () => {
  const repository = address('returning');
  const { digest } = (await publish('returning', '1.0.0')).manifest;
  const { id } = await addSource(admin, 'repository', repository, true);
  await curate(admin, repository, { visibility: 'published', versions: { '1.0.0': { state: 'published', digest } } });
  expect((await admin.call('DELETE', `/api/catalog/sources/${id}`)).status).toBe(204);

  await publish('returning', '2.0.0');
  await addSource(admin, 'repository', repository, true);
  expect(await tagsOf(developer, repository)).toEqual(['1.0.0']);
});

describe('sources from the browser', () => {
  const testOf = async (kind: string, place: string) =>
    (await admin.post('/api/catalog/sources/test', { kind, address: place })).body;

  test('have a connection test', async () => {
    await publish('tested/web', '1.0.0');
    expect(await testOf('repository', address('tested/web'))).toEqual({
      ok: true,
      message: expect.stringContaining('1.0.0'),
    });
    expect(await testOf('prefix', address('tested'))).toMatchObject({ ok: true });
    expect(await testOf('repository', address('tested/typo'))).toEqual({
      ok: false,
      message: expect.stringContaining('404'),
    });
  });

  test('cannot reach a private address that slipway.yaml does not name', async () => {
    const place = `${unnamed.host}/web`;
    expect(await testOf('repository', place)).toEqual({
      ok: false,
      message: expect.stringContaining('private address'),
    });
    expect((await addSource(admin, 'repository', place)).scan.error).toContain('private address');
    expect(unnamed.requests).toEqual([]);
  });

  test.each([
    'http://127.0.0.1/web',
    '127.0.0.1/web:1.0',
    '127.0.0.1/../web',
    'user:secret@127.0.0.1/web',
    '127.0.0.1',
  ])('cannot be %s', async (place) => {
    const { status, body } = await admin.post('/api/catalog/sources', { kind: 'repository', address: place });
    expect([status, body.detail]).toEqual([400, expect.stringMatching(/^address: /)]);
  });

  test('outlast a restart, and a dead registry does not hold that up', async () => {
    mock.intercept = () => ({ status: 429, headers: { 'retry-after': '250' } });
    await portal.restart();
    expect(await tagsOf(admin, address('many'))).toHaveLength(252);
  });
});
