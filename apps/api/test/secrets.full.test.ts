import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TestGitea } from '@slipway/testbed/gitea';
import { scratchFolder } from '@slipway/testbed/programs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Database } from '../dist/database/database.js';
import { curate } from './catalog-set-up.js';
import { submit } from './edits.js';
import { editOf } from './git-fleet.js';
import { request, routesOf } from './routes.js';
import { app, kubocd, people, repository, startTeams, type Team } from './two-teams.js';

const own = (label: string) => `MARKER-own-${label}`;
const shared = (label: string) => `MARKER-context-${label}`;
const privateKey = (body: string) => `-----BEGIN PRIVATE KEY-----\n${body}\n-----END PRIVATE KEY-----\n`;

/** One secret for each way of being one: name, schema hint, curation, configured path and content. */
const parameters = (label: string) => ({
  size: 1,
  password: own(`${label}-name`),
  pin: own(`${label}-hint`),
  phrase: own(`${label}-curation`),
  door: { code: own(`${label}-path`) },
  identity: privateKey(own(`${label}-key`)),
  env: [{ name: 'DB_PASSWORD', value: own(`${label}-env`) }],
});
const contexts = [{ name: 'team' }];
const teamContext = (label: string) =>
  kubocd('Context', 'shop/team', {
    context: {
      colour: label,
      bindPW: shared(`${label}-name`),
      seal: shared(`${label}-hint`),
      door: { code: shared(`${label}-path`) },
      identity: privateKey(shared(`${label}-key`)),
    },
  });
const storefront = app('shop/storefront', {
  contexts,
  moduleOverrides: [
    { module: 'noname', specPatch: { values: { token: own('patch'), door: { code: own('patch-path') } } } },
  ],
  parameters: { ...parameters('first'), copy: '{{ .Context.seal }}' },
});
const template = (label: string) =>
  `password: ${own(`${label}-name`)}\npin: "${own(`${label}-hint`)}"\n{{ if true }}\ncopy: {{ .Context.bindPW }}\n{{ end }}\n`;

const byHand = {
  templated: app('shop/templated', { contexts, parameters: template('template') }),
  tangled: app('shop/tangled', {
    parameters: `{{ if true }}pin: ${own('tangled')}{{ else }}size: 1{{ end }}\nnote: a\n`,
  }),
  invalid: app('shop/invalid', { parameters: { ...parameters('invalid'), size: 'big' } }),
  unlisted: app('shop/unlisted', { package: { repository, tag: '9.9.9' }, parameters: parameters('unlisted') }),
  numbered: app('shop/numbered', { package: { repository, tag: 1 }, parameters: parameters('numbered') }),
};

/** The markers in a text, also where it has them in base64. */
function markersIn(text: string): string[] {
  const decoded = (text.match(/[A-Za-z0-9+/]{12,}/g) ?? []).flatMap((run) =>
    [0, 1, 2, 3].map((skip) => Buffer.from(run.slice(skip), 'base64').toString('latin1')),
  );
  return [...new Set([text, ...decoded].join('\n').match(/MARKER[\w-]*/g))];
}

let gitea: TestGitea;
let team: Team;

beforeAll(async () => {
  gitea = await TestGitea.start();
  const folder = scratchFolder('secrets');
  const files = ['dev', 'prod'].flatMap((cluster) => [
    [`${cluster}/storefront.yaml`, storefront],
    [`${cluster}/team.yaml`, teamContext(cluster)],
  ]);
  // Curation comes after the first scan, and the database keeps what the audit trail has recorded by then.
  const { url } = await gitea.createRepository('fleet', { 'dev/README.md': 'dev', 'prod/README.md': 'prod' });
  writeFileSync(join(folder, 'token'), gitea.tokens.slipway);
  const clusters = ['dev', 'prod'].map((name) => ({
    name,
    git: { url, path: name, token: { file: 'token' }, forge: { kind: 'gitea' } },
    delivery: name === 'dev' ? ['commit'] : ['pull-request'],
    secretPaths: ['door.code'],
  }));
  team = await startTeams(folder, clusters);
  await curate(team.platform, repository, { hints: { phrase: { secret: true } } });

  const pushed = [...files, ...Object.entries(byHand).map(([name, text]) => [`dev/${name}.yaml`, text])];
  await gitea.api('POST', '/repos/slipway/fleet/contents', {
    files: pushed.map(([path, text]) => ({ operation: 'create', path, content: btoa(text!) })),
  });
});
afterAll(async () => {
  await team.portal.stop();
  await gitea.stop();
});

test('the search finds a marker in base64, wherever it starts', () => {
  for (const lead of ['', 'a', 'ab']) expect(markersIn(`all: ${btoa(`${lead} ${own('x')} `)}`)).toEqual([own('x')]);
});

test('plans and Changes carry no secret, whether they land, are proposed or are refused', async () => {
  const { developer, platform } = team;
  await expect.poll(async () => (await developer.get('/api/releases')).body.items).toHaveLength(7);
  const context = async (cluster: string) => ({
    cluster,
    manifest: teamContext(`${cluster}-next`),
    base: (await platform.get(`/api/clusters/${cluster}/contexts/shop/team`)).body.revision,
  });
  const created = (name: string, spec: object) => ({ cluster: 'dev', manifest: app(`shop/${name}`, spec) });
  const typed = parameters('typed');
  const attempts = [
    [201, developer, await editOf(developer, 'storefront', /first/g, 'second')],
    [201, developer, await editOf(developer, 'storefront', /first/g, 'proposed', 'prod')],
    [201, developer, await editOf(developer, 'templated', /own-template/g, 'own-retyped')],
    [201, developer, await editOf(developer, 'tangled', 'note: a', 'note: b')],
    [201, developer, await editOf(developer, 'invalid', 'size: big', 'size: 2')],
    [201, platform, await editOf(platform, 'unlisted', 'size: 1', 'size: 2')],
    [201, platform, await context('dev')],
    [201, platform, await context('prod')],
    [422, developer, created('beside', { parameters: { ...typed, size: 'big' } })],
    [422, developer, created('mistyped', { parameters: { ...typed, pin: [own('list')] } })],
    [422, developer, created('number', { package: { repository, tag: 1 }, parameters: typed })],
    [422, developer, { cluster: 'dev', manifest: `${app('shop/broken')}  parameters:\n    pin: *${own('alias')}\n` }],
    [403, developer, created('tag', { package: { repository, tag: '1.0' }, parameters: typed })],
    [403, developer, created('name', { package: { repository: `${repository}s`, tag: '1.0.0' }, parameters: typed })],
    [403, developer, created('closed', { roles: ['ingress'], parameters: typed })],
    [403, developer, created('peek', { contexts, parameters: { note: '{{ .Context.seal }}' } })],
    [403, team.viewer, created('viewed', { parameters: typed })],
  ] as const;

  for (const [index, [status, client, edit]] of attempts.entries()) {
    const plan = await client.post('/api/plans', { edits: [edit] });
    const change = await submit(client, [edit]);
    expect
      .soft([change.status, markersIn(plan.text + change.text)], `attempt ${index}: ${change.body.detail}`)
      .toEqual([status, []]);
  }

  const pulls = await gitea.api<{ body: string }[]>('GET', '/repos/slipway/fleet/pulls');
  expect(pulls.map(({ body }) => body)).toEqual(Array(2).fill(expect.stringMatching(/^\+.*masked-/m)));
  expect(markersIn(JSON.stringify([pulls, await gitea.api('GET', '/repos/slipway/fleet/commits')]))).toEqual([]);
});

/** Whoever may edit a document needs its text as it is. */
const inClear = {
  'GET /api/releases/{cluster}/{namespace}/{name}': ['developer', 'platform'],
  'GET /api/releases/{cluster}/{namespace}/{name}/history': ['developer', 'platform'],
  'GET /api/proposals/{id}/text': ['developer', 'platform'],
  'POST /api/changes': ['developer', 'platform'],
};

test('a route shows a secret only to those who may edit its document', async () => {
  const routes = await routesOf(team);
  for (const [name, route] of Object.entries(routes)) {
    const others = name.startsWith('GET /api/releases/') ? Object.keys(byHand) : [];
    for (const person of people) {
      const replies = await Promise.all(
        ['storefront', ...others].map((each) => request(team, person, name, route, each)),
      );
      const found = markersIn(replies.map(({ text }) => text).join());
      const kinds = [...new Set(found.map((marker) => marker.split('-')[1]))];
      const editsContext = person === 'platform' && name.endsWith('/contexts/{namespace}/{name}');
      const expected = editsContext ? ['context'] : inClear[name]?.includes(person) ? ['own'] : [];
      expect
        .soft([replies[0]?.status, kinds], `${name} as ${person}: ${found.join()}`)
        .toEqual([route.statuses[people.indexOf(person)], expected]);
    }
  }
});

test('the audit trail, the records of Changes and the log have no secret, nor the token for Git', async () => {
  const { admin, server, logged } = team.portal;
  await expect.poll(async () => (await admin.get('/api/audit?origin=git')).body.items.length).toBeGreaterThanOrEqual(9);
  await expect.poll(() => logged.join()).toContain('"origin":"git"');
  const database = server.app.get(Database);
  const tables = ['auditEntry', 'documentState', 'change', 'delivery', 'proposal', 'pullRequest'];
  const rows = await Promise.all(tables.map((table) => database[table].findMany()));
  const text = JSON.stringify([rows, logged], (_, value) => (typeof value === 'bigint' ? 0 : value));
  expect(text).toContain('masked-');
  expect(markersIn(text)).toEqual([]);
  expect(text).not.toContain(gitea.tokens.slipway);
});

test('an open pull request is shown without what has been marked secret since', async () => {
  const proposed = async () => (await team.portal.admin.get('/api/proposals?name=storefront')).body.items[0].after;
  expect(await proposed()).toContain('size: 1');
  await curate(team.portal.admin, repository, { hints: { phrase: { secret: true }, size: { secret: true } } });
  expect(await proposed()).toMatch(/size: masked-/);
});
