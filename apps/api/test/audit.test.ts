import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packToLayout } from '@slipway/artifact';
import { TestRemote, webappSettings } from '@slipway/testbed/git';
import { scratchFolder } from '@slipway/testbed/programs';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { AuditTrail } from '../dist/audit/audit-trail.js';
import { Database } from '../dist/database/database.js';
import { Settings } from '../dist/settings/settings.js';
import { curate } from './catalog-set-up.js';
import { submit } from './edits.js';
import { editOf, probe, probeCatalog, untilIndexed } from './git-fleet.js';
import { type Client, type Portal, startPortal } from './portal.js';

const sized = (name: string, size: number) => probe(name, `    size: ${size}\n`);
const targeting = (namespace: string, note: string) =>
  probe('mover', `    note: ${note}\n`, 'releases').replace('spec:\n', `spec:\n  targetNamespace: ${namespace}\n`);

const patiently = { timeout: 45_000, interval: 100 };

let portal: Portal;
let remote: TestRemote;
let shop: Client;
let payments: Client;

const entries = async (query: string, client = portal.admin) => (await client.get(`/api/audit?${query}`)).body.items;
const actions = async (query: string) => (await entries(query)).map(({ action }) => action);
const detail = async (query: string, client = portal.admin) =>
  (await client.get(`/api/audit/${(await entries(query, client))[0].id}`)).body;
const ranAt = async (at: string, client = portal.admin) =>
  (await client.get(`/api/audit/releases?cluster=dev&at=${at}`)).body.items;
const database = () => portal.server.app.get(Database);
const actor = { id: 'tester', name: 'Tester' };

function commitOn(day: string, files: Record<string, string | null>, message: string) {
  remote.write(files);
  remote.inCheckout('add', '--all');
  const tree = remote.inCheckout('write-tree');
  const parent = remote.inCheckout('branch', '--list') && `parent ${remote.inCheckout('rev-parse', 'main')}\n`;
  const person = `Sample colleague <Colleague@example.com> ${Date.parse(day) / 1000} +0000`;
  remote.write({ '../commit': `tree ${tree}\n${parent}author ${person}\ncommitter ${person}\n\n${message}\n` });
  const commit = remote.inCheckout('hash-object', '-w', '-t', 'commit', join(remote.folder, 'commit'));
  remote.inCheckout('update-ref', 'refs/heads/main', commit);
  remote.inCheckout('push', '--quiet', remote.url, 'main');
}

/** In version 1.2.0, only the schema tells that `pin` is secret. */
async function catalogWithHint(folder: string) {
  const catalog = await probeCatalog(folder);
  const file = join(folder, 'package.yaml');
  const definition = readFileSync(file, 'utf8').replace('1.1.0', '1.2.0');
  writeFileSync(
    file,
    definition.replace('modules:', '      pin: { type: string, title: Access | PIN | password }\nmodules:'),
  );
  await packToLayout(file, join(folder, 'layout'));
  return catalog;
}

/** Waits until the trail has caught up with the branch. A Change fetches, even one that is then refused. */
async function followed() {
  await portal.admin.post('/api/changes', {
    edits: [{ cluster: 'dev', manifest: probe('Bad_Name') }],
    message: 'Fetch',
  });
  const head = async () => (await database().auditCursor.findFirst({ where: { cluster: 'dev' } }))?.head;
  await vi.waitFor(async () => expect(await head()).toBe(remote.git('rev-parse', 'main')), patiently);
}

/** Makes a commit, and tells whether the followers' next look has read it. */
async function isNextCommitRead(size: number) {
  await submit(portal.admin, [await editOf(portal.admin, 'late', /size: \d/, `size: ${size}`)]);
  await new Promise((resolve) => setTimeout(resolve, 1500));
  return (await database().auditCursor.findFirst())?.head !== remote.git('rev-parse', 'main~1');
}

beforeAll(async () => {
  const folder = scratchFolder('audit');
  remote = new TestRemote();
  const start = {
    'dev/settings.yaml': webappSettings,
    'dev/web.yaml': sized('web', 1),
    'dev/old.yaml': sized('old', 1),
    'dev/mover.yaml': targeting('shop', 'of-the-shop'),
    'other/web.yaml': sized('elsewhere', 1),
  };
  commitOn('2024-01-01', start, 'Start');
  commitOn('2024-02-01', { 'dev/web.yaml': sized('web', 2).replace('1.0.0', '1.1.0') }, '=HYPERLINK("x") café');
  commitOn('2024-03-01', { 'dev/old.yaml': null, 'dev/mover.yaml': targeting('payments', 'of-payments') }, 'Tidy');
  commitOn('2024-04-01', { 'dev/README.md': 'Notes' }, 'Add notes');
  const hinted = probe('hinted', '    note: plain\n    pin: hinted-value\n    password: named-value\n').replace(
    '1.0.0',
    '1.2.0',
  );
  const unscanned = probe('unscanned', '    note: unknown-value\n').replace('packages/probe', 'packages/unscanned');
  commitOn('2024-05-01', { 'dev/hinted.yaml': hinted, 'dev/unscanned.yaml': unscanned }, 'Add secrets');
  portal = await startPortal(
    {
      catalog: await catalogWithHint(folder),
      clusters: [{ name: 'dev', git: { url: remote.url, path: 'dev' } }],
      users: ['shop', 'payments'].map((id) => ({ id, name: `Team ${id}` })),
      grants: [
        { role: 'viewer', users: ['shop'], namespaces: ['shop'] },
        { role: 'viewer', users: ['payments'], namespaces: ['pay*'] },
      ],
    },
    folder,
  );
  [shop, payments] = [await portal.signIn('shop'), await portal.signIn('payments')];
  await untilIndexed(portal.admin);
  await followed();
});
afterAll(async () => {
  await portal?.stop();
  await remote?.remove();
});

describe('history from before Slipway', () => {
  test('has each commit under the path, with its author, time and diff', async () => {
    expect(await entries('name=web')).toMatchObject([
      {
        action: 'upgrade',
        origin: 'git',
        actor: { id: 'colleague@example.com', name: 'Sample colleague' },
        time: '2024-02-01T00:00:00.000Z',
        tag: '1.1.0',
        commit: remote.git('rev-parse', 'main~3'),
      },
      { action: 'create', tag: '1.0.0' },
    ]);
    expect((await detail('name=web')).diff).toMatch(/^- {4}size: 1\n\+ {4}size: 2$/m);
    expect(await entries('name=old')).toMatchObject([{ action: 'delete', tag: '1.0.0' }, { action: 'create' }]);
    expect(await entries('action=commit')).toMatchObject([{ message: 'Add notes', kind: null }]);
    expect(await entries('name=elsewhere')).toEqual([]);
  });

  test('is masked by schema hints, and wholly where the catalog lacks the Package', async () => {
    expect((await detail('name=hinted')).after).toContain('note: plain');
    const stored = await Promise.all([
      database().auditEntry.findMany({ omit: { id: true } }),
      database().documentState.findMany({ omit: { id: true } }),
    ]);
    expect(JSON.stringify([stored, portal.logged])).not.toMatch(/(hinted|named|unknown)-value/);
  });

  test('shows each team only its own side of a moved Release', async () => {
    const [left, joined] = [await detail('name=mover', shop), await detail('name=mover', payments)];
    expect(left).toMatchObject({ withheld: 'after', before: expect.stringContaining('of-the-shop'), tag: null });
    expect(joined).toMatchObject({ id: left.id, withheld: 'before', after: expect.stringContaining('of-payments') });
    expect(JSON.stringify(left) + (await shop.get('/api/audit/export')).text).not.toContain('of-payments');
    expect(JSON.stringify(joined) + (await payments.get('/api/audit/export')).text).not.toContain('of-the-shop');
    expect(await entries('', payments)).toHaveLength(1);
    expect(await entries('name=mover&namespace=shop')).toHaveLength(2);
    expect(await entries('name=mover&namespace=releases', shop)).toHaveLength(2);
  });

  test.each([
    ['namespace=payments', ['mover']],
    ['repository=registry.example.com/packages/probe&action=delete', ['old']],
    ['actor=Sample colleague&action=upgrade', ['web']],
    ['actor=colleague@example.com&cluster=dev&from=2024-01-15T00:00:00Z&to=2024-02-01T00:00:00Z', ['web']],
    ['origin=cluster', []],
  ])('is filtered by %s', async (query, names) => {
    expect((await entries(query)).map(({ name }) => name)).toEqual(names);
  });

  test('says what ran at a time, within the grants', async () => {
    expect(await ranAt('2023-12-31T00:00:00Z')).toEqual([]);
    const january = await ranAt('2024-01-31T23:59:59Z', shop);
    expect(january).toMatchObject([
      { name: 'mover', targetNamespace: 'shop' },
      { name: 'old' },
      { name: 'web', tag: '1.0.0', evidence: 'git', until: '2024-02-01T00:00:00.000Z', author: 'Sample colleague' },
    ]);
    expect((await shop.get(`/api/audit/releases/${january[2].id}`)).body.manifest).toBe(sized('web', 1));
    expect((await payments.get(`/api/audit/releases/${january[2].id}`)).status).toBe(404);
    expect(await ranAt('2024-03-01T00:00:00Z', shop)).toMatchObject([{ name: 'web', tag: '1.1.0' }]);

    const path = '/api/audit/releases?cluster=dev&at=2024-01-02T00:00:00Z&limit=2';
    const { next } = (await shop.get(path)).body;
    expect((await shop.get(`${path}&cursor=${next}`)).body).toMatchObject({ items: [{ name: 'web' }], next: null });
    expect(parse((await shop.get(path.replace('?', '/export?'))).text, { columns: true })).toHaveLength(3);
    expect((await shop.get('/api/audit/releases/export?cluster=none&at=2024-01-02T00:00:00Z')).status).toBe(404);
  });
});

describe('one change is one entry', () => {
  test("Slipway's own commit is not recorded again, but one that borrows its trailer is", async () => {
    const { body } = await submit(portal.admin, [await editOf(portal.admin, 'web', 'size: 2', 'size: 3')]);
    const delivered = remote.file('dev/web.yaml');
    const borrowed = `By hand\n\nSlipway-Change: ${body.id}`;
    remote.commit({ 'dev/web.yaml': delivered.replace('size: 3', 'size: 4') }, borrowed);
    remote.commit({ 'dev/web.yaml': delivered }, borrowed);
    await followed();
    const origins = (await entries('name=web&action=edit')).map(({ origin }) => origin);
    expect(origins.sort()).toEqual(['git', 'git', 'slipway']);
  });

  test('a restart takes up where it left off', async () => {
    const count = () => database().auditEntry.count({ where: { origin: 'git' } });
    const before = await count();
    await portal.restart(() => remote.commit({ 'dev/late.yaml': sized('late', 1) }));
    await followed();
    expect([await actions('name=late'), await count()]).toEqual([['create'], before + 1]);
  });

  test('a forced push adds only what it really changed', async () => {
    remote.commit({ 'dev/late.yaml': sized('late', 2), 'dev/dropped.yaml': sized('dropped', 1) });
    await followed();
    const before = await database().auditEntry.count({ where: { origin: 'git' } });
    remote.inCheckout('reset', '--quiet', '--hard', 'HEAD~1');
    remote.inCheckout('rebase', '--quiet', '--root', '--force-rebase');
    remote.write({ 'dev/late.yaml': sized('late', 5) });
    remote.inCheckout('commit', '--quiet', '--all', '--message', 'Instead');
    remote.inCheckout('push', '--quiet', '--force', remote.url, 'main');
    await followed();

    expect(await entries('name=dropped')).toMatchObject([
      { action: 'delete', message: expect.stringContaining('forced push') },
      { action: 'create' },
    ]);
    expect(await detail('name=late')).toMatchObject({ message: 'Instead', after: sized('late', 5) });
    expect(await database().auditEntry.count({ where: { origin: 'git' } })).toBe(before + 2);
    expect((await ranAt(new Date().toISOString())).map(({ name }) => name)).not.toContain('dropped');
  });

  test('a Release in a broken file is deleted only once the file goes', async () => {
    remote.commit({ 'dev/hinted.yaml': 'kind: [' });
    await followed();
    expect(await actions('name=hinted')).toEqual(['create']);
    remote.commit({ 'dev/hinted.yaml': null });
    await followed();
    expect(await actions('name=hinted')).toEqual(['delete', 'create']);
  });

  test("outside changes wait for the catalog's first scan", async () => {
    await database().catalogSource.updateMany({ data: { finishedAt: null } });
    expect(await isNextCommitRead(7)).toBe(false);
    await database().catalogSource.updateMany({ data: { finishedAt: new Date() } });
    await followed();
  });

  test('a follower leaves a cluster alone while another has its turn', async () => {
    const lease = (heldUntil: Date) => database().auditCursor.updateMany({ data: { holder: 'other', heldUntil } });
    await lease(new Date(Date.now() + 60_000));
    expect(await isNextCommitRead(8)).toBe(false);
    await lease(new Date());
    await followed();
  });
});

test('an export has every page, and no cell that is a formula', async () => {
  const starts = ['=1+1', '+1', '-1', '@SUM(1)', '\t=1', '\r=1', 'plain;=1'];
  const events = Array.from({ length: 450 }, (_, at) => ({ actor, action: 'bulk', message: starts[at % 7]! }));
  await portal.server.app.get(AuditTrail).record(events);

  const csv = await portal.admin.get('/api/audit/export?action=bulk');
  expect(csv.headers.get('content-disposition')).toBe('attachment; filename="audit.csv"');
  const rows = parse<Record<string, string>>(csv.text, { columns: true });
  expect(new Set(rows.map(({ id }) => id)).size).toBe(450);
  expect(rows[0]).toMatchObject({ 'actor.name': 'Tester', action: 'bulk' });
  expect(rows.flatMap(Object.values).filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
  expect(csv.text).toContain('"plain;=1"');

  const json = (await portal.admin.get('/api/audit/export?action=bulk&format=json')).body;
  expect(json.map(({ message }) => message).reverse()).toEqual(events.map(({ message }) => message));
  expect((await shop.get('/api/audit/export?action=bulk&format=json')).body).toEqual([]);
});

test('an entry is logged once its transaction has committed, and not otherwise', async () => {
  const record = (message: string, transaction) =>
    portal.server.app.get(AuditTrail).record({ actor, action: 'probe', message }, transaction);
  const undone = database().$transaction(async (transaction) => {
    await record('Rolled back', transaction);
    throw new Error('Undo');
  });
  await expect(undone).rejects.toThrow('Undo');
  await database().$transaction((transaction) => record('Kept', transaction));
  const logged = () => portal.logged.map((line) => JSON.parse(line).audit).filter((entry) => entry?.action === 'probe');
  await expect.poll(logged).toMatchObject([{ message: 'Kept', actorId: 'tester' }]);
});

test('what is marked secret later is masked in earlier entries too, wherever they are served', async () => {
  const edit = { cluster: 'dev', manifest: probe('early', '    note: by-curation\n    copy: by-path\n    size: 7\n') };
  remote.hook('pre-receive', 'echo "No by-curation here" >&2; exit 1');
  await submit(portal.admin, [edit]);
  remote.hook('pre-receive');
  await submit(portal.admin, [edit]);
  await followed();
  const then = `cluster=dev&name=early&at=${new Date().toISOString()}`;
  const paths = [
    ...(await entries('name=early')).map(({ id }) => id),
    'export?name=early',
    'export?name=early&format=json',
    `releases/export?${then}`,
    `releases/${(await portal.admin.get(`/api/audit/releases?${then}`)).body.items[0].id}`,
  ];
  const shown = async () => {
    const replies = await Promise.all(paths.map((path) => portal.admin.get(`/api/audit/${path}`)));
    return replies.map(({ text }) =>
      ['size: 7', 'by-path', 'by-curation'].filter((value) => text.includes(value)).join(),
    );
  };
  expect(await shown()).toEqual(Array(6).fill('size: 7,by-path,by-curation'));

  await curate(portal.admin, 'registry.example.com/packages/probe', { hints: { note: { secret: true } } });
  expect(await shown()).toEqual(Array(6).fill('size: 7,by-path'));
  portal.server.app.get(Settings).cluster('dev')!.secretPaths.push('copy');
  expect(await shown()).toEqual(Array(6).fill('size: 7'));
  expect((await portal.admin.get(`/api/audit/${paths[1]}`)).body.cause).toContain('No (secret) here');
});

test('just before a Change its Release was as before, though the entry is later than the commit', async () => {
  const { time, justBefore } = await detail('name=early');
  const namesAt = async (at: string) => (await ranAt(at)).map(({ name }) => name);
  expect(await namesAt(new Date(Date.parse(time) - 1).toISOString())).toContain('early');
  expect(await namesAt(justBefore)).not.toContain('early');
  expect((await detail('name=old&action=delete')).justBefore).toBe('2024-02-29T23:59:59.999Z');
});
