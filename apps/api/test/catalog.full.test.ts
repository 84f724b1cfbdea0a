import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Registry } from '@slipway/oci';
import { TestRemote } from '@slipway/testbed/git';
import { writePackage } from '@slipway/testbed/package-folder';
import { program, scratchFolder } from '@slipway/testbed/programs';
import { robot, startSecuredRegistry, type SecuredRegistry } from '@slipway/testbed/secured-registry';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { addSource, at, attention, packed, scanned, tagsOf, clustersRead } from './catalog-set-up.js';
import { release, submit } from './edits.js';
import { startPortal, type Client, type Portal } from './portal.js';

const folder = scratchFolder('catalog');
const remote = new TestRemote({ 'dev/README.md': 'Releases\n' });
let secured: SecuredRegistry;
let registry: Registry;
let portal: Portal;
let admin: Client;
let web: string;

const push = async (tag: string, fields = {}) => registry.push(web, tag, await packed(folder, 'web', tag, fields));
const creating = (name: string, repository: string, tag: string) => [
  { cluster: 'dev', manifest: release(name, { package: { repository, tag }, parameters: { greeting: 'ahoy' } }) },
];

beforeAll(async () => {
  secured = await startSecuredRegistry();
  const { host, caFile, authOrigin } = secured;
  registry = new Registry(host, {
    allowPrivate: true,
    ca: readFileSync(caFile, 'utf8'),
    authOrigin,
    credentials: async () => robot,
  });
  web = `${host}/packages/web`;
  for (const tag of ['0.9.0-p10', '0.9.0-p9', '0.10.0_b7', 'latest', `sha256-${'a'.repeat(64)}.sig`]) await push(tag);
  writeFileSync(join(folder, 'password'), robot.password);
  const settings = {
    catalog: [{ prefix: `${host}/packages` }, { repository: web }],
    registries: [{ host, caFile, authOrigin, username: robot.username, password: { file: './password' } }],
    clusters: [{ name: 'dev', git: { url: remote.url, branch: 'main', path: 'dev' } }],
  };
  portal = await startPortal(settings, folder);
  admin = portal.admin;
  await scanned(admin, web);
  await clustersRead(admin);
});

afterAll(async () => {
  await portal.stop();
  await Promise.all([secured.stop(), remote.remove()]);
});

test('indexes a named repository although _catalog answers 401, and says why listing failed', async () => {
  expect((await scanned(admin, `${secured.host}/packages`)).scan.error).toMatch(
    /401 for the list of repositories.*administrators only/,
  );
  expect((await admin.get('/api/packages')).body.items).toMatchObject([{ repository: web, name: 'web' }]);
});

test('orders tags as versions and leaves signatures out; the Release keeps the real tag', async () => {
  expect(await tagsOf(admin, web)).toEqual(['0.10.0_b7', '0.9.0-p10', '0.9.0-p9', 'latest']);
  expect(await attention(admin, web)).toEqual([]);
  const { defaultTag } = (await admin.get(at('/api/package', { repository: web }))).body;
  expect((await submit(admin, creating('real-tag', web, defaultTag))).status).toBe(201);
  expect(remote.git('show', 'main')).toContain('tag: 0.10.0_b7');
});

test('wants a new preview when a tag moves before the submit, and flags the move', async () => {
  expect((await submit(admin, creating('first', web, '0.9.0-p9'))).status).toBe(201);
  const edits = creating('second', web, '0.9.0-p9');
  const { planDigest } = (await admin.post('/api/plans', { edits })).body;
  await push('0.9.0-p9', { description: 'Pushed again' });

  const commits = remote.count();
  expect((await admin.post('/api/changes', { edits, message: 'Too late', planDigest })).status).toBe(409);
  expect(remote.count()).toBe(commits);
  expect((await admin.post('/api/plans', { edits })).body.findings).toContainEqual(
    expect.objectContaining({ code: 'tag-moved' }),
  );
  expect(await attention(admin, web)).toMatchObject([
    { kind: 'moved', tag: '0.9.0-p9', releases: [{ name: 'first' }] },
  ]);
});

test('indexes and renders an artifact that helm, tar and oras assembled', async () => {
  const source = { helmRepository: { url: 'https://charts.example.com', chart: 'byhand', version: '1.0.0' } };
  const file = writePackage(folder, {
    name: 'byhand',
    tag: '1.0.0-p01',
    schema: {
      parameters: {
        $schema: 'http://json-schema.org/schema#',
        type: 'object',
        properties: { greeting: { type: 'string' } },
      },
    },
    modules: [{ name: 'main', source, values: 'text: {{ .Parameters.greeting | upper }}\n' }],
  });
  const cwd = dirname(file);
  const run = (command: string, ...args: string[]) => promisify(execFile)(command, args, { cwd });
  const text = readFileSync(file, 'utf8');
  const files = {
    'original.yaml': text,
    'groomed.yaml': text,
    'status.yaml': 'apiVersion: v1alpha1\nchartByModule:\n  main: { name: byhand, version: 1.0.0 }\n',
    'config.json': JSON.stringify(parse(text)),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  await run(program('helm'), 'package', 'chart');
  await run(program('helm'), 'repo', 'index', '.');
  await run(
    'tar',
    'czf',
    'assembly.tgz',
    'original.yaml',
    'groomed.yaml',
    'status.yaml',
    'index.yaml',
    'byhand-1.0.0.tgz',
  );
  const repository = `${secured.host}/others/byhand`;
  const login = ['--ca-file', secured.caFile, '--username', robot.username, '--password', robot.password];
  const config = 'config.json:application/vnd.kubotal.kubocd.package.config.v1alpha1+json';
  const layer = 'assembly.tgz:application/vnd.kubotal.kubocd.package.content.v1.tar+gzip';
  await run(program('oras'), 'push', ...login, '--config', config, `${repository}:1.0.0-p01`, layer);

  expect(await addSource(admin, 'repository', repository)).toMatchObject({ packageCount: 1, scan: { error: null } });
  const plan = await admin.post('/api/plans', { edits: creating('by-hand', repository, '1.0.0-p01') });
  expect(plan.body.findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
  expect(plan.text).toMatch(/kind: ConfigMap.*text: \W*AHOY/);
});
