import { TestRemote } from '@slipway/testbed/git';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { submit } from './edits.js';
import { editOf, probe, probeCatalog, untilIndexed } from './git-fleet.js';
import { type Client, type Portal, startPortal } from './portal.js';

const styled =
  `\uFEFF# The shop front\n---\n${probe('styled', '    note: &note |\n      One\n\n      Two\n    copy: *note   # the same\n')}`.replaceAll(
    '\n',
    '\r\n',
  );
const neighbours = `apiVersion: v1\nkind: Namespace\nmetadata: {name: shop}   # ours\n---\n${probe('first')}\n\n---\n`;
const kustomization = 'resources:\n- styled.yml\n- shared.yaml # several\n- inner\n';

let remote: TestRemote;
let portal: Portal;
let admin: Client;

beforeAll(async () => {
  remote = new TestRemote({
    'dev/kustomization.yaml': kustomization,
    'dev/styled.yml': styled,
    'synced/sync.yaml':
      'apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nspec: { path: ./synced/apps }\n',
    'synced/apps/only.yaml': probe('only'),
    'dev/shared.yaml': neighbours + probe('last'),
    'dev/inner/kustomization.yaml': 'namespace: shop\nresources: [inner.yaml]\n',
    'dev/inner/inner.yaml': probe('inner').replace('  namespace: shop\n', ''),
  });
  const clusters = [
    { name: 'dev', git: { url: remote.url, path: 'dev', pattern: '{name}.yaml' } },
    { name: 'synced', git: { url: remote.url, path: 'synced' } },
  ];
  portal = await startPortal({ catalog: await probeCatalog(remote.folder), clusters });
  admin = portal.admin;
  await untilIndexed(admin);
});
afterAll(async () => {
  await portal.stop();
  await remote.remove();
});

test('only the line of the tag differs, time after time', async () => {
  for (const tag of ['1.1.0', '1.0.0', '1.1.0', '1.0.0']) {
    const reply = await submit(admin, [await editOf(admin, 'styled', /tag: .*/, `tag: ${tag}`)]);
    expect(reply.body.outcomes).toMatchObject([{ commit: remote.git('rev-parse', 'main') }]);
    expect(remote.file('dev/styled.yml')).toBe(styled.replace('1.0.0', tag));
  }
});

test('the other documents of a file stay byte for byte', async () => {
  await submit(admin, [await editOf(admin, 'last', 'size: 1', 'size: 2')]);
  expect(remote.file('dev/shared.yaml')).toBe(neighbours + probe('last', '    size: 2\n'));
});

test('a Release is edited in the namespace that its kustomization gives it', async () => {
  const edit = await editOf(admin, 'inner', 'size: 1', 'size: 2');
  expect((await submit(admin, [edit])).status).toBe(201);
  expect(remote.file('dev/inner/inner.yaml')).toBe(edit.manifest);
});

test.each([
  ['mode: 0640', { mode: 416 }],
  ['size: 20000000', { size: '2e+07' }],
  ['size: 9007199254740993', { size: '9.007199254740992e+15' }],
])('%s is committed as typed, and previewed as KuboCD reads it', async (line, values) => {
  const edit = await editOf(admin, 'first', /(?:size|mode): \d+/, line);
  const { body: plan } = await admin.post('/api/plans', { edits: [edit] });
  expect(plan.edits[0].after.preview.modules[0].values).toMatchObject(values);
  await submit(admin, [edit]);
  expect(remote.file('dev/shared.yaml')).toContain(line);
});

test('of two writers at once, different Releases both land, and the same Release conflicts', async () => {
  const both = async (edits: object[]) => {
    const replies = await Promise.all(edits.map((edit) => submit(admin, [edit])));
    return replies.toSorted((a, b) => a.status - b.status);
  };
  const edit = (name: string, size: number) => editOf(admin, name, /(?:size|mode): \d+/, `size: ${size}`);
  const start = remote.count();
  expect(await both([await edit('first', 3), await edit('last', 3)])).toMatchObject([{ status: 201 }, { status: 201 }]);

  const [winner, loser] = await both([await edit('last', 4), await edit('last', 5)]);
  expect([winner!.status, loser!.status, remote.count()]).toEqual([201, 409, start + 3]);
  expect(remote.file('dev/shared.yaml')).toContain(loser!.body.conflicts[0].current.manifest);
});

test('a refused push is audited as failed, with the words of the hook', async () => {
  remote.hook('pre-receive', 'echo "Frozen for the sale" >&2; exit 1');
  onTestFinished(() => remote.hook('pre-receive'));
  const { status, body } = await submit(admin, [await editOf(admin, 'last', /size: \d+/, 'size: 6')]);
  expect([status, body.outcomes]).toMatchObject([
    502,
    [{ state: 'failed', cause: expect.stringContaining('Frozen for the sale') }],
  ]);
  expect((await admin.get(`/api/audit?changeId=${body.id}`)).body.items).toMatchObject([{ outcome: 'failed' }]);
});

test('adding and deleting a Release changes `resources` in the same commit', async () => {
  const changed = () => remote.git('show', '--name-status', '--format=', 'main').split('\n');
  await submit(admin, [{ cluster: 'dev', manifest: probe('added') }]);
  expect(changed()).toEqual(['A\tdev/added.yaml', 'M\tdev/kustomization.yaml']);
  expect(remote.file('dev/kustomization.yaml')).toBe(`${kustomization}- added.yaml\n`);

  const { revision } = (await admin.get('/api/releases/dev/shop/added')).body;
  await submit(admin, [
    { cluster: 'dev', delete: { kind: 'Release', namespace: 'shop', name: 'added' }, base: revision },
  ]);
  expect(changed()).toEqual(['D\tdev/added.yaml', 'M\tdev/kustomization.yaml']);
  expect(remote.file('dev/kustomization.yaml')).toBe(kustomization);
});

test('a bad name is one finding', async () => {
  const { body } = await admin.post('/api/plans', { edits: [{ cluster: 'dev', manifest: probe('Gift Cards') }] });
  expect(body.findings.flatMap(({ severity, code }) => (severity === 'info' ? [] : code))).toEqual(['name-invalid']);
});

test('the folder that Flux syncs outlasts its last Release', async () => {
  const { base } = await editOf(admin, 'only', '', '', 'synced');
  await submit(admin, [{ cluster: 'synced', delete: { kind: 'Release', namespace: 'shop', name: 'only' }, base }]);
  expect(remote.git('ls-tree', '--name-only', 'main:synced/apps')).toBe('.gitkeep');
  expect((await submit(admin, [{ cluster: 'synced', manifest: probe('next') }])).status).toBe(201);
  expect(remote.file('synced/apps/shop/next.yaml')).toBe(probe('next'));
});
