import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { at, curate, clustersRead } from './catalog-set-up.js';
import { release, submit } from './edits.js';
import { startPortal, type Client, type Portal } from './portal.js';

const [webapp, postgres, operator, ingress] = ['webapp', 'postgres', 'uptime-operator', 'ingress-controller'].map(
  (name) => `registry.example.com/packages/${name}`,
) as [string, string, string, string];

let portal: Portal;
let admin: Client;
let developer: Client;
let sample: string;

const names = async (client: Client, query = {}) =>
  (await client.get(at('/api/packages', query))).body.items.map(({ name }) => name);
const detail = async (client: Client, repository: string) =>
  (await client.get(at('/api/package', { repository }))).body;
const importing = (yaml: string) => admin.post('/api/catalog/curation', { yaml });
const creating = (cluster: string, spec = {}) => [{ cluster, manifest: release('curated', spec) }];

async function objections(client: Client, edits: object[]): Promise<string> {
  const { body } = await client.post('/api/plans', { edits });
  return body.findings
    .filter(({ severity }) => severity !== 'info')
    .map(({ severity, message }) => `${severity}: ${message}`)
    .join('\n');
}

beforeAll(async () => {
  portal = await startPortal();
  admin = portal.admin;
  developer = await portal.signIn('developer');
  await clustersRead(admin);
  sample = (await admin.get('/api/catalog/curation')).text;
});
afterEach(() => importing(sample));
afterAll(() => portal.stop());

describe('reading', () => {
  test('pages through the Packages, prefilled from their charts', async () => {
    const first = (await developer.get('/api/packages?limit=3')).body;
    const rest = (await developer.get(at('/api/packages', { limit: '3', cursor: first.next }))).body;
    expect(new Set([...first.items, ...rest.items].map(({ repository }) => repository)).size).toBe(5);
    expect(rest.next).toBeNull();

    const item = await detail(developer, webapp);
    expect(item).toMatchObject({ name: 'webapp', defaultTag: '1.0.0-p02', notes: expect.stringMatching(/\w/) });
    expect(item.category).not.toBe('Other');
    const { headers } = await developer.get(item.iconUrl);
    expect([headers.get('content-type'), headers.get('content-security-policy')]).toEqual([
      'image/svg+xml',
      expect.stringContaining('sandbox'),
    ]);
  });

  test('searches names, descriptions, tags and parameter names, as plain text', async () => {
    await curate(admin, postgres, { tags: ['ledger'] });
    expect(await names(developer, { search: 'WEBAPP' })).toEqual(['webapp']);
    expect(await names(developer, { search: 'probes container' })).toEqual(['webapp']);
    expect(await names(developer, { search: 'ledger' })).toEqual(['postgres']);
    expect(await names(developer, { search: 'healthPath' })).toEqual(['webapp']);
    expect(await names(developer, { search: 'web%app' })).toEqual([]);
  });

  test('counts and lists only the Releases that the caller may see', async () => {
    expect([(await detail(admin, ingress)).releaseCount, (await detail(developer, ingress)).releaseCount]).toEqual([
      4, 0,
    ]);
    expect((await developer.get(at('/api/package/releases', { repository: ingress }))).body.items).toEqual([]);
    const { items } = (await developer.get(at('/api/package/releases', { repository: webapp }))).body;
    const checkout = items.filter(({ name }) => name === 'checkout-api');
    expect(checkout.filter(({ canEdit }) => canEdit).map(({ cluster }) => cluster)).toEqual(['dev', 'staging']);
  });

  test("compares the operator's two versions", async () => {
    const { body } = await developer.get(
      at('/api/package/comparison', { repository: operator, from: '1.0.0-p01', to: '1.1.0-p01' }),
    );
    expect(body.differences.map(({ subject }) => subject)).toEqual(expect.arrayContaining(['parameter', 'crd']));
  });
});

describe('what a developer may do', () => {
  test('excludes curating', async () => {
    const replies = await Promise.all([
      curate(developer, webapp, {}),
      developer.get('/api/catalog/curation'),
      developer.post('/api/catalog/curation', { yaml: sample }),
      developer.get('/api/catalog/sources'),
      developer.get('/api/catalog/attention'),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
  });

  test('a hidden Package looks missing', async () => {
    const { contentUrl } = (await developer.get(at('/api/package/version', { repository: ingress, tag: '3.1.0-p01' })))
      .body;
    await curate(admin, ingress, { visibility: 'hidden' });
    expect(await names(developer)).not.toContain('ingress-controller');
    expect(await names(admin)).toContain('ingress-controller');
    for (const path of ['', '/versions', '/icon', '/reference', '/version']) {
      expect((await developer.get(at(`/api/package${path}`, { repository: ingress, tag: '3.1.0-p01' }))).status).toBe(
        404,
      );
    }
    expect((await developer.get(contentUrl)).status).toBe(404);
  });

  test('a hidden Package gets no new Release, and an existing one stays editable', async () => {
    await curate(admin, webapp, { visibility: 'hidden' });
    expect((await submit(developer, creating('dev'))).status).toBe(403);
    const { manifest, revision } = (await developer.get('/api/releases/dev/shop/help-center')).body;
    const edit = {
      cluster: 'dev',
      base: revision,
      manifest: manifest.replace(/^spec:\n/m, 'spec:\n  suspended: false\n'),
    };
    expect((await submit(developer, [edit])).status).toBe(201);
    expect((await detail(developer, webapp)).visibility).toBe('hidden');
  });

  test('a blocked version is an error for everyone, and a deprecated one a warning', async () => {
    await curate(admin, webapp, { versions: { '1.0.0-p02': { state: 'blocked', message: 'It leaks.' } } });
    expect((await detail(developer, webapp)).defaultTag).toBe('1.0.0-p01');
    expect(await objections(admin, creating('dev'))).toMatch(/error: .*It leaks\./);
    expect((await submit(developer, creating('dev'))).status).toBeOneOf([403, 422]);
    await curate(admin, webapp, { versions: { '1.0.0-p02': { state: 'deprecated', message: 'Use p01.' } } });
    expect(await objections(developer, creating('dev'))).toMatch(/^warning: .*Use p01\./);
  });

  test('a selector keeps a Package off the other clusters', async () => {
    await curate(admin, webapp, { clusters: 'env in (dev,staging)' });
    expect((await detail(developer, webapp)).clusters).toEqual(['dev', 'staging']);
    expect(await objections(developer, creating('dev'))).toBe('');
    expect(await objections(developer, creating('prod-eu'))).toMatch(/error: .*not offered on prod-eu/);
  });

  test('cluster-wide objects need leave to reach outside', async () => {
    const edits = creating('prod-us', { package: { repository: operator, tag: '1.1.0-p01' }, parameters: {} });
    expect((await submit(developer, edits)).status).toBe(403);
    await curate(admin, operator, { mayReachOutside: true });
    expect((await submit(developer, edits)).status).toBe(201);
  });

  test('a field marked secret is masked in the plan', async () => {
    await curate(admin, webapp, { hints: { healthPath: { secret: true } } });
    const edits = creating('dev', { parameters: { image: 'example.com/app:1.0', healthPath: '/hidden-door' } });
    const { status, text } = await developer.post('/api/plans', { edits });
    expect(status).toBe(200);
    expect(text).not.toContain('hidden-door');
  });
});

describe('curating', () => {
  test('offers a preset only on the versions that accept it', async () => {
    const fields = async (tag: string) =>
      (await admin.get(at('/api/package/reference', { repository: operator, tag }))).body.parameters;
    const old = (await fields('1.0.0-p01')).map(({ path }) => path);
    const added = (await fields('1.1.0-p01')).find(
      (field) => !old.includes(field.path) && field.default !== undefined && !field.path.includes('.'),
    );
    const { body } = await curate(admin, operator, {
      presets: [{ name: 'new', parameters: { [added.path]: added.default } }],
    });
    expect(body.presetMisfits).toEqual([
      { preset: 'new', tags: ['1.0.0-p01'], reason: expect.stringContaining(added.path) },
    ]);
    const offered = async (tag: string) =>
      (await developer.get(at('/api/package/version', { repository: operator, tag }))).body.presets.length;
    expect([await offered('1.0.0-p01'), await offered('1.1.0-p01')]).toEqual([0, 1]);
  });

  test.each([
    [{ presets: [{ name: 'big', parameters: { replicas: 'many' } }] }, 'preset "big": no version accepts it: replicas'],
    [{ presets: [{ name: 'open', parameters: { env: { API_TOKEN: 'hunter2' } } }] }, 'preset "open": it sets a secret'],
    [{ presets: [{ name: 'deep', parameters: { a: JSON.parse('['.repeat(40) + ']'.repeat(40)) } }] }, '32 levels deep'],
    [{ clusters: 'env is dev' }, 'clusters: "env is dev" is not a selector term'],
    [{ versions: { a: { state: 'recommended' }, b: { state: 'recommended' } } }, 'only one can be recommended'],
    [{ versions: { a: { state: 'deprecated' } } }, 'versions.a: a deprecated version needs a message'],
    [{ icon: 'https://example.com/icon.png' }, 'curation.icon: An icon is a PNG'],
  ])('refuses %j', async (curation, message) => {
    expect((await curate(admin, webapp, curation)).body.detail).toContain(message);
  });

  test('is audited with its diff, and never overwrites a newer decision unseen', async () => {
    const { revision } = (await admin.get(at('/api/package/curation', { repository: postgres }))).body;
    expect((await curate(admin, postgres, { owner: 'Data team' }, revision)).status).toBe(200);
    expect((await curate(admin, postgres, { owner: 'Nobody' }, revision)).status).toBe(409);
    const [entry] = (await admin.get(at('/api/audit', { repository: postgres, action: 'curate' }))).body.items;
    expect((await admin.get(`/api/audit/${entry.id}`)).body).toMatchObject({
      message: 'Curated postgres: owner',
      diff: expect.stringContaining('+owner: Data team'),
    });
  });

  test('survives export and import, however the file was saved', async () => {
    const curation = {
      displayName: 'Café',
      tags: ['no', '007'],
      notes: 'One\n\nTwo\n',
      versions: { '1.10': { state: 'blocked' }, '1.0.0-p01': { state: 'recommended' } },
      presets: [{ name: 'small', parameters: { replicas: 1, env: { MODE: 'on' } } }],
    };
    await curate(admin, webapp, curation);
    const { text } = await admin.get('/api/catalog/curation');
    await importing(sample);
    expect((await importing(`\uFEFF---\n# Kept in Git\n${text}---\n`.replaceAll('\n', '\r\n'))).body.changed).toEqual([
      webapp,
    ]);
    expect((await admin.get(at('/api/package/curation', { repository: webapp }))).body.curation).toEqual(curation);
    expect(await detail(developer, webapp)).toMatchObject({ displayName: 'Café', defaultTag: '1.0.0-p01' });
  });

  test('reads the unquoted tag 1.10 as it is written', async () => {
    await importing(`packages:\n  ${webapp}:\n    versions:\n      1.10: { state: blocked }\n`);
    const { curation } = (await admin.get(at('/api/package/curation', { repository: webapp }))).body;
    expect(Object.keys(curation.versions)).toEqual(['1.10']);
  });

  test.each([
    [`  ${webapp}:\n    visibility: secret\n`, 'line 5'],
    [`  ${webapp}:\n    clusters: '='\n`, `${webapp}: clusters`],
    [`  ${webapp}: [\n`, 'line 5'],
    [`  ${postgres}: {}\n`, `line 4: the key "${postgres}" is set twice`],
  ])('imports nothing from a file with a fault', async (rest, place) => {
    const { status, body } = await importing(`packages:\n  ${postgres}:\n    owner: Half\n${rest}`);
    expect([status, body.detail]).toEqual([422, expect.stringContaining(place)]);
    expect((await detail(admin, postgres)).owner).not.toBe('Half');
  });
});
