import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { TestRemote } from '@slipway/testbed/git';
import { TestGitea } from '@slipway/testbed/gitea';
import { program } from '@slipway/testbed/programs';
import { type RunningSlipway, startSlipway } from '@slipway/testbed/slipway';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { probe, probeCatalog, untilIndexed } from './git-fleet.js';
import { adminToken, client } from './portal.js';

const remote = new TestRemote({ 'dev/web.yaml': probe('web') });
const file = (name: string) => join(remote.folder, name);
let gitea: TestGitea;
let server: RunningSlipway;
const admin = client(() => server.url, { authorization: `Bearer ${adminToken}` });

// The server finds this `git` first. When a command has the word that the test has set, it runs the test's script.
const gitWithTrap = `#!/bin/sh
real() { '${program('git')}' "$@"; }
crash() { kill -9 $PPID; }
case " $* " in *" $(cat '${file('word')}' 2>/dev/null || echo none) "*) rm '${file('word')}'; . '${file('script')}'; exit 1;; esac
real "$@"`;

const waitFor = (name: string) => `for _ in $(seq 600); do [ -e '${file(name)}' ] && break; sleep 0.1; done`;

async function start() {
  // The killed server's lock would take seconds to go stale.
  rmSync(file('data/lock'), { recursive: true, force: true });
  const env = {
    PATH: file('bin') + delimiter + process.env.PATH,
    SLIPWAY_ADMIN_TOKEN: adminToken,
    TOKEN: gitea.tokens.slipway,
  };
  server = await startSlipway({ dataDir: file('data'), configFile: file('slipway.yaml'), env });
  await untilIndexed(admin);
}

/** Submits a new Release, has the server killed on its way, and starts it again. Returns the client's retry. */
async function interrupted(cluster: string, name: string, word: string, script: string) {
  const body = { edits: [{ cluster, manifest: probe(name) }], message: name };
  const post = () => admin.post('/api/changes', body, { 'idempotency-key': name });
  writeFileSync(file('script'), script);
  writeFileSync(file('word'), word);
  await expect(post()).rejects.toThrow('fetch failed');
  await server.stop();
  await start();
  return post;
}

const outcomes = async (name: string) =>
  (await admin.get(`/api/audit?name=${name}`)).body.items.map(({ outcome }: { outcome: string }) => outcome);
const commits = (name: string) =>
  remote.git('log', '--format=%H', `--grep=^${name}$`, 'main').split('\n').filter(Boolean);

beforeAll(async () => {
  gitea = await TestGitea.start();
  const { url } = await gitea.createRepository('fleet', { 'web.yaml': probe('web') });
  const clusters = [
    { name: 'dev', git: { url: remote.url, path: 'dev' } },
    { name: 'prod', git: { url, token: { env: 'TOKEN' }, forge: { kind: 'gitea' } }, delivery: ['pull-request'] },
  ];
  writeFileSync(file('slipway.yaml'), stringify({ catalog: await probeCatalog(remote.folder), clusters }));
  mkdirSync(file('bin'));
  writeFileSync(file('bin/git'), gitWithTrap, { mode: 0o755 });
  await start();
});
afterAll(async () => {
  await Promise.all([server.stop(), gitea.stop()]);
  await remote.remove();
});

describe('a server that is killed', () => {
  test('before it records the Change leaves nothing, and a retry lands once', async () => {
    const retry = await interrupted('dev', 'planning', 'fetch', 'crash');
    expect([commits('planning'), await outcomes('planning')]).toEqual([[], []]);
    expect((await retry()).status).toBe(201);
    expect([commits('planning').length, await outcomes('planning')]).toEqual([1, ['succeeded']]);
  });

  test.each([
    ['before it writes the commit', 'writing', 'fast-import'],
    ['before it pushes', 'pushing', 'push'],
  ])('%s leaves neither commit nor success', async (_, name, word) => {
    const retry = await interrupted('dev', name, word, 'crash');
    expect((await retry()).status).toBe(502);
    expect([commits(name), await outcomes(name)]).toEqual([[], []]);
  });

  test('after its push leaves one commit and one audit entry', async () => {
    const retry = await interrupted('dev', 'pushed', 'push', 'real "$@"; crash');
    await expect.poll(() => outcomes('pushed')).toEqual(['succeeded']);
    const { status, body } = await retry();
    expect([status, commits('pushed')]).toEqual([201, [body.outcomes[0].commit]]);
  });

  test('during a push that lands only after the restart leaves one commit and one audit entry', async () => {
    await interrupted(
      'dev',
      'late',
      'push',
      `crash; ${waitFor('go')}; real "$@" >/dev/null 2>&1; touch '${file('done')}'`,
    );
    expect([commits('late'), await outcomes('late')]).toEqual([[], []]);
    writeFileSync(file('go'), '');
    await expect.poll(() => existsSync(file('done'))).toBe(true);
    await expect.poll(() => outcomes('late')).toEqual(['succeeded']);
    expect(commits('late')).toHaveLength(1);
  });

  test('between pushing a branch and opening its pull request opens exactly one', async () => {
    const retry = await interrupted('prod', 'proposing', 'push', 'real "$@"; crash');
    await expect.poll(() => outcomes('proposing')).toEqual(['proposed']);
    const { body } = await retry();
    expect(await gitea.api('GET', '/repos/slipway/fleet/pulls?state=all')).toMatchObject([
      {
        html_url: body.outcomes[0].pullRequest,
        head: { sha: body.outcomes[0].commit },
        body: expect.stringContaining('+  name: proposing'),
      },
    ]);
  });
});

test('on SIGTERM, a delivery under way lands and is answered, and a new Change is refused', async () => {
  const post = (name: string) =>
    admin.post('/api/changes', { edits: [{ cluster: 'dev', manifest: probe(name) }], message: name });
  writeFileSync(file('script'), `${waitFor('resume')}; real "$@"; exit $?`);
  writeFileSync(file('word'), 'push');
  const stream = await admin.stream('/api/events');
  stream.ended.catch(() => {});
  const underWay = post('leaving');
  await expect.poll(() => existsSync(file('word'))).toBe(false);

  const stopped = server.stop('SIGTERM');
  await expect.poll(async () => (await post('Bad_Name')).status).toBe(503);
  expect((await post('too-late')).status).toBe(503);
  writeFileSync(file('resume'), '');
  const { status, body } = await underWay;
  expect([status, commits('leaving'), commits('too-late')]).toEqual([201, [body.outcomes[0].commit], []]);
  await stopped;
  expect(server.output()).toMatch(/"outcome":"succeeded".*"name":"leaving"/);
  expect(server.output()).not.toMatch(/"level":[45]0/);
});
