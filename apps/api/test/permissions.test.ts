import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Reflector } from '@nestjs/core';
import { TestRemote } from '@slipway/testbed/git';
import { scratchFolder } from '@slipway/testbed/programs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { AuthGuard } from '../dist/auth/auth.guard.js';
import { at, curate } from './catalog-set-up.js';
import { submit } from './edits.js';
import { editOf } from './git-fleet.js';
import { request, routesOf } from './routes.js';
import { app, kubocd, people, prefix, repository, startTeams, type Team } from './two-teams.js';

const runaways = {
  looping: '{{ range until 100000 }}{{ range until 100000 }}{{ end }}{{ end }}',
  recursing: '{{ define `again` }}{{ template `again` }}{{ end }}{{ template `again` }}',
  growing: '{{ $text := `x` }}{{ range until 60 }}{{ $text = cat $text $text }}{{ end }}{{ $text }}',
};

const switchable = {
  name: 'switchable',
  modules: [{ name: 'noname', source: { local: { path: './chart' } }, enabled: '{{ .Context.wanted }}' }],
};

let remote: TestRemote;
let team: Team;

beforeAll(async () => {
  const storefront = app('shop/storefront', { parameters: { size: 1 } });
  remote = new TestRemote({
    'dev/storefront.yaml': storefront,
    'prod/storefront.yaml': storefront,
    'dev/team.yaml': kubocd('Context', 'shop/team', { context: { colour: 'green' } }),
    'dev/ledger.yaml': app('payments/ledger'),
    'dev/shared.yaml': app('releases/billing', { targetNamespace: 'payments' }),
    kubeconfig: 'This is for kubectl, and none of it for Slipway.',
    'placed/kustomization.yaml': 'namespace: releases\nresources: [basket.yaml]\n',
    'placed/basket.yaml': app('shop/basket', { targetNamespace: 'shop' }),
  });
  const clusters = ['dev', 'prod', 'placed'].map((name) => ({
    name,
    git: { url: remote.url, path: name },
    delivery: ['commit'],
    ...(name === 'dev' && { releaseNamespace: 'releases', forbidSecretsInGit: true }),
  }));
  const packages = Object.entries(runaways).map(([name, values]) => ({
    name,
    modules: [{ name: 'noname', source: { local: { path: './chart' } }, values }],
  }));
  vi.stubEnv('KUBECONFIG', join(remote.checkout, 'kubeconfig'));
  team = await startTeams(scratchFolder('permissions'), clusters, [...packages, switchable]);
  await submit(team.developer, [await editOf(team.developer, 'storefront', 'size: 1', 'size: 2')]);
});
afterAll(async () => {
  await team.portal.stop();
  await remote.remove();
});

const plan = (edit: object, client = team.developer) =>
  client.post('/api/plans', { edits: [{ cluster: 'dev', ...edit }] });
const gravest = ({ body }) =>
  body.findings?.filter(({ severity }) => severity !== 'info').map(({ code }) => code) ?? body.detail;

describe('by default', () => {
  test("Slipway listens on loopback, and leaves the user's own kubeconfig alone", async () => {
    expect(team.portal.server.app.getHttpServer().address().address).toBe('127.0.0.1');
    const { connections } = (await team.platform.get('/api/clusters/dev')).body;
    expect(connections).toMatchObject([{ source: 'git', state: 'ok' }]);
  });

  test('a route that declares no permission is refused', async () => {
    const verdict = new AuthGuard(new Reflector(), {}).canActivate({ getHandler: () => () => 'An answer' });
    await expect(verdict).rejects.toMatchObject({ status: 403 });
  });

  test('no role that Slipway ships has a right on Secrets', () => {
    const roles = parseAllDocuments(readFileSync(new URL('../../../deploy/rbac.yaml', import.meta.url), 'utf8'));
    const resources = roles.flatMap((role) => role.toJS().rules ?? []).flatMap((rule) => rule.resources ?? []);
    expect(resources).toContain('releases');
    expect(resources.filter((each) => /^secrets|\*/.test(each))).toEqual([]);
  });
});

describe("a developer's Release", () => {
  test('goes in their namespace or the configured one, and targets theirs', async () => {
    const statusOf = async (id: string, targetNamespace?: string, cluster = 'dev') =>
      (await submit(team.developer, [{ cluster, manifest: app(id, { targetNamespace }) }])).status;
    expect([await statusOf('shop/own'), await statusOf('releases/shared', 'shop')]).toEqual([201, 201]);
    expect([
      await statusOf('releases/stray'),
      await statusOf('releases/stray', 'payments'),
      await statusOf('payments/stray', 'shop'),
      await statusOf('releases/stray', 'shop', 'prod'),
      await statusOf('releases/billing', 'shop'),
    ]).toEqual([403, 403, 403, 403, 403]);
  });

  test('stays theirs where a Kustomization overrides its namespace', async () => {
    const { manifest, revision } = (await team.developer.get('/api/releases/placed/releases/basket')).body;
    const edit = { cluster: 'placed', manifest: `${manifest}  suspended: true\n`, base: revision };
    expect((await submit(team.developer, [edit])).status).toBe(201);
  });

  test.each([
    ['create', (name: string) => ({ manifest: app(`payments/${name}`, { targetNamespace: 'shop' }) })],
    ['edit', (name: string) => ({ manifest: app(`payments/${name}`, { targetNamespace: 'shop' }), base: 'guess' })],
    ['delete', (name: string) => ({ delete: { kind: 'Release', namespace: 'payments', name } })],
  ])("an attempt to %s another team's does not tell whether it exists", async (_, edit) => {
    const [hidden, missing] = [await plan(edit('ledger')), await plan(edit('absent'))];
    expect([hidden.status, hidden.text.replace('ledger', 'absent')]).toEqual([403, missing.text]);
  });
});

test("a Context cannot uninstall a protected Release's module, even if the Change edits that Release too", async () => {
  const context = (wanted: boolean) => kubocd('Context', 'shop/switch', { context: { wanted } });
  const source = { repository: `${prefix}/switchable`, tag: '1.0.0' };
  const manifest = app('shop/kept', { package: source, protected: true, contexts: [{ name: 'switch' }] });
  const edits = [context(true), manifest].map((text) => ({ cluster: 'dev', manifest: text }));
  expect((await submit(team.platform, edits)).status).toBe(201);

  const { revision } = (await team.platform.get('/api/clusters/dev/contexts/shop/switch')).body;
  const switchOff = { cluster: 'dev', manifest: context(false), base: revision };
  const alsoEdited = await editOf(team.platform, 'kept', 'protected:', 'description: Tidied\n  protected:');
  for (const each of [[switchOff], [switchOff, alsoEdited]]) {
    expect(gravest(await submit(team.platform, each))).toEqual(['protected']);
  }
});

describe('a document as people save it', () => {
  const manifest = app('shop/saved', { parameters: { password: 'hunter2', size: 3 } });

  test.each([
    ['CRLF and a BOM', `\ufeff${manifest.replaceAll('\n', '\r\n')}`],
    ['a separator after it', `${manifest}---\n`],
    ['an empty document before it', `---\n# Notes\n---\n${manifest}`],
  ])('with %s gets the same plan', async (_, text) => {
    const reply = await plan({ manifest: text });
    expect([gravest(reply), reply.body.edits[0].after.preview.parameters.size]).toEqual([['secret-in-git'], 3]);
  });

  test('is previewed as Git will hold it', async () => {
    const { body } = await plan({ manifest: `${app('shop/saved')}  parameters:\n    note: |\n      no line end` });
    expect(body.edits[0].after.preview.parameters.note).toBe('no line end\n');
  });

  test.each([
    '',
    'just words',
    '- a list',
    'kind: Release\nmetadata: { name: a, namespace: shop }',
    'apiVersion: kubocd.kubotal.io/v1alpha1\nkind: Release\nmetadata: { name: a, namespace: shop }\nspec: [1]',
    app('shop/a', { package: { repository, tag: 1 } }),
    app('shop/a', { package: { repository: 'a\0b', tag: '\ud800' } }),
    app('shop/a', { contexts: 'team' }),
    app('shop/a', { parameters: [1] }),
    app('shop/a', { parameters: { note: '{{ .Context' } }),
    app('shop/a', { dependencies: ['a\0b'], parameters: { size: 'big' } }),
    app('shop/A name'),
    app('shop/a\0b'),
  ])('%j is refused with its cause', async (text) => {
    const { status, body } = await submit(team.developer, [{ cluster: 'dev', manifest: text }]);
    expect([403, 422]).toContain(status);
    expect(body.findings[0].severity).toBe('error');
  });

  test('a role with any characters in it is only missing', async () => {
    expect(gravest(await plan({ manifest: app('shop/a', { dependencies: ['a\0b'] }) }))).toEqual([
      'dependency-missing',
    ]);
  });
});

describe('a template that never ends', () => {
  test.each(Object.entries(runaways))('by %s is refused, in a Package and in parameters', async (name, template) => {
    const inPackage = app('shop/a', { package: { repository: `${prefix}/${name}`, tag: '1.0.0' } });
    const inParameters = app('shop/a', { parameters: { note: template } });
    const [ofPackage, ofPlatform, ofDeveloper, other] = await Promise.all([
      plan({ manifest: inPackage }),
      plan({ manifest: inParameters }, team.platform),
      plan({ manifest: inParameters }),
      plan({ manifest: app('shop/a') }),
    ]);
    expect([ofPackage, ofPlatform, ofDeveloper, other].map(gravest)).toEqual([
      ['render-failed'],
      ['parameters-invalid'],
      ['expression-forbidden'],
      [],
    ]);
    for (const { body } of [ofPackage, ofPlatform]) expect(body.findings[0].message).toMatch(/limit|more than|deep/);
  });
});

test("a developer's text cannot grow past what a cluster could store", async () => {
  const note = '{{ printf `%999999s` `x` | replace ` ` `a,b,c` }}';
  const { body } = await plan({ manifest: app('shop/a', { parameters: { note } }) });
  expect(body.findings).toContainEqual(
    expect.objectContaining({ severity: 'error', message: expect.stringContaining('2000000') }),
  );
});

describe('names that JavaScript objects have', () => {
  const keys = '{ __proto__: { admin: true }, constructor: { prototype: { admin: true } }, toString: text }';
  const expected = '{"__proto__":{"admin":true},"constructor":{"prototype":{"admin":true}},"toString":"text"}';

  test('are ordinary keys in parameters and Contexts, from the plan to Git and the audit trail', async () => {
    const context = `${kubocd('Context', 'shop/constructor', { description: 'Odd keys' })}  context: ${keys}\n`;
    expect((await submit(team.platform, [{ cluster: 'dev', manifest: context }])).status).toBe(201);
    const manifest = `${app('shop/constructor', { contexts: [{ name: 'constructor' }] })}  parameters: ${keys}\n`;
    const { preview } = (await plan({ manifest })).body.edits[0].after;
    const { own, place } = JSON.parse(preview.modules[0].manifests[0].object.stringData.all);
    expect([preview.parameters, preview.context, own, place].map((each) => JSON.stringify(each))).toEqual(
      Array(4).fill(expected),
    );

    expect((await submit(team.developer, [{ cluster: 'dev', manifest }])).status).toBe(201);
    expect((await team.viewer.get('/api/releases/dev/shop/constructor')).body.manifest).toBe(manifest);
    expect((await team.viewer.get('/api/clusters/dev/preview-inputs')).text).toContain(expected);
    expect((await team.viewer.get('/api/audit/export?name=constructor')).text).toContain(keys);
    expect({}).not.toHaveProperty('admin');
  });

  test.each(['__proto__', 'constructor'])('%s is a closed field, and names nothing', async (key) => {
    expect(gravest(await plan({ manifest: `${app('shop/a')}  ${key}: { protected: true }\n` }))).toEqual([
      'field-forbidden',
    ]);
    expect(gravest(await plan({ manifest: app('shop/a', { package: { repository, tag: key } }) }))).toEqual([
      'package-unavailable',
    ]);
    expect(gravest(await plan({ manifest: app('shop/a', { moduleOverrides: [{ module: key }] }) }))).toEqual([
      'module-unknown',
    ]);
    expect((await plan({ cluster: key, manifest: app('shop/a') })).status).toBe(403);
    expect((await team.platform.get(`/api/clusters/${key}`)).status).toBe(404);
    expect((await team.platform.get(`/api/clusters?selector=${key}`)).body.items ?? []).toEqual([]);
    expect((await team.platform.get(at('/api/package/version', { repository, tag: key }))).status).toBe(404);
  });

  test('can be marked secret by curation', async () => {
    expect((await curate(team.platform, repository, { hints: { constructor: { secret: true } } })).status).toBe(200);
    expect(gravest(await plan({ manifest: app('shop/a', { parameters: { constructor: 'hunter2' } }) }))).toEqual([
      'secret-in-git',
    ]);
  });
});

test("a viewer's revisions agree with each other, and are no base for an edit", async () => {
  const release = '/api/releases/dev/shop/storefront';
  const { revision } = (await team.viewer.get(release)).body;
  for (const path of [`${release}/history`, '/api/releases?cluster=dev&name=storefront']) {
    expect((await team.viewer.get(path)).body.items[0].revision).toBe(revision);
  }
  expect((await plan({ manifest: app('shop/storefront'), base: revision })).body.conflicts).toHaveLength(1);
});

test('every route answers each person as its table says, and tells another team nothing', async () => {
  const routes = await routesOf(team);
  const { paths } = (await team.nobody.get('/api/openapi.json')).body;
  const documented = Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect.soft(Object.keys(routes).sort()).toEqual(documented.sort());

  // A plain hash of a masked document would confirm a guess at its secrets.
  const documents = ['releases/dev/shop/storefront', 'clusters/dev/contexts/shop/team'];
  const [ofRelease, ofContext] = await Promise.all(
    documents.map(async (path) => (await team.platform.get(`/api/${path}`)).body.revision),
  );

  for (const [name, route] of Object.entries(routes)) {
    const replies = await Promise.all(people.map((person) => request(team, person, name, route)));
    expect
      .soft(
        replies.map(({ status }) => status),
        name,
      )
      .toEqual(route.statuses);
    expect.soft(replies[people.indexOf('viewer')]!.text, name).not.toMatch(new RegExp(`${ofRelease}|${ofContext}`));
    expect.soft(replies[people.indexOf('developer')]!.text, name).not.toContain(ofContext);
    const hidden = replies[people.indexOf('outsider')]!;
    expect.soft(hidden.status === 200 ? hidden.text : '', name).not.toMatch(/storefront|green/);
    if (hidden.status !== 404) continue;
    const missing = await request(team, 'outsider', name, route, 'absent');
    expect.soft(missing.text, name).toBe(hidden.text.replace('storefront', 'absent'));
  }
});
