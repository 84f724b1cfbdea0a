import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { revisionOf } from '@slipway/kubocd/gitops';
import { TestGitea } from '@slipway/testbed/gitea';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { releaseText, retag } from '../../test/git-requests.js';
import { gitSettingsSchema } from '../git/git.settings.js';
import { GitRepositories } from '../git/repositories.js';
import { forgeFor } from './forge-for.js';

const FILE = 'clusters/dev/web.yaml';
// A space, because ssh splits its options at one.
const folder = scratchFolder('gitea client');
let gitea: TestGitea;
let address: { url: string; sshUrl: string };

beforeAll(async () => {
  gitea = await TestGitea.start({ https: true });
  const names = ['web', 'api', 'shop', 'blog'];
  address = await gitea.createRepository(
    'fleet',
    Object.fromEntries(names.map((name) => [`clusters/dev/${name}.yaml`, releaseText(name)])),
  );
});
afterAll(async () => {
  await gitea.stop();
  await removeFolder(folder);
});

function secret(value: string) {
  const file = join(folder, crypto.randomUUID());
  writeFileSync(file, value);
  return { file };
}

function connect(overrides: object = {}) {
  const usual = { url: address.url, path: 'clusters/dev', token: secret(gitea.tokens.slipway), caFile: gitea.caFile };
  const settings = gitSettingsSchema.parse({ ...usual, forge: { kind: 'gitea' }, ...overrides });
  return { settings, repository: new GitRepositories(join(folder, crypto.randomUUID())).open(settings) };
}

function newKey() {
  const file = join(folder, crypto.randomUUID());
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', file]);
  return { file, publicKey: readFileSync(`${file}.pub`, 'utf8') };
}

describe('HTTPS', () => {
  it('commits with a token', async () => {
    await connect().repository.commit(retag('web', '1.0.0', '1.1.0'));
    expect(await gitea.file('fleet', FILE)).toBe(releaseText('web', '1.1.0'));
  });

  it.each([
    ['a wrong token', () => ({ token: secret('not-the-token') }), /Authentication failed/],
    ['no token', () => ({ token: undefined }), /Set git.token/],
    ['an unknown certificate', () => ({ caFile: undefined }), /certificate/],
  ])('is denied with %s', async (_, overrides, cause) => {
    const error = await connect(overrides())
      .repository.fetch()
      .catch((thrown) => thrown);
    expect(error).toMatchObject({ reason: 'denied', message: expect.stringMatching(cause) });
    expect(error.message).not.toContain('not-the-token');
  });
});

describe('SSH', () => {
  it('commits with a key, also one saved with CRLF', async () => {
    const { file, publicKey } = newKey();
    await gitea.api('POST', '/repos/slipway/fleet/keys', { title: 'write', key: publicKey, read_only: false });
    const key = secret(readFileSync(file, 'utf8').replaceAll('\n', '\r\n'));
    await connect({ url: address.sshUrl, ssh: { key, knownHosts: gitea.knownHosts } }).repository.commit(
      retag('api', '1.0.0', '1.1.0'),
    );
    expect(await gitea.file('fleet', 'clusters/dev/api.yaml')).toBe(releaseText('api', '1.1.0'));
  });

  it('is denied with an unknown key, a changed host key, or a key that may only read', async () => {
    const { file, publicKey } = newKey();
    const over = (knownHosts: string) =>
      connect({ url: address.sshUrl, ssh: { key: { file }, knownHosts } }).repository;
    await expect(over(gitea.knownHosts).fetch()).rejects.toMatchObject({
      reason: 'denied',
      message: expect.stringContaining('Permission denied'),
    });

    await gitea.api('POST', '/repos/slipway/fleet/keys', { title: 'read', key: publicKey, read_only: true });
    await expect(over(`${gitea.knownHosts.split(' ')[0]} ${publicKey}`).fetch()).rejects.toThrow(
      /Host key verification failed/,
    );
    await expect(over(gitea.knownHosts).commit(retag('shop', '1.0.0', '1.1.0'))).rejects.toMatchObject({
      reason: 'denied',
    });
  });
});

describe('a protected branch', () => {
  beforeAll(() => gitea.api('POST', '/repos/slipway/fleet/branch_protections', { rule_name: 'main' }));

  it('refuses a commit, and says why', async () => {
    const error = await connect()
      .repository.commit(retag('shop', '1.0.0', '1.1.0'))
      .catch((thrown) => thrown);
    expect(error).toMatchObject({ reason: 'refused', message: expect.stringContaining('protected branch main') });
  });

  it('takes a pull request, which is updated and followed to its merge', async () => {
    const { settings, repository } = connect();
    const forge = forgeFor(settings);
    const branch = 'slipway/dev/shop';
    await repository.propose(branch, retag('shop', '1.0.0', '1.1.0'));
    expect(await forge.find(branch)).toBeUndefined();
    const link = await forge.open(branch, { title: 'First', description: 'One' });
    expect(await forge.find(branch)).toEqual({ number: 1, url: `${gitea.url}/slipway/fleet/pulls/1` });
    await expect(forge.open(branch, { title: 'Again', description: '' })).rejects.toMatchObject({ status: 409 });

    const second = retag('shop', '1.0.0', '1.2.0');
    await repository.propose(branch, second);
    await forge.update(link.number, { title: 'Second', description: 'Two' });
    expect(await gitea.api('GET', '/repos/slipway/fleet/pulls/1')).toMatchObject({ title: 'Second', body: 'Two' });
    expect(await forge.state(link.number)).toEqual({ state: 'open' });

    const since = await repository.fetch();
    await gitea.approveAndMerge('fleet', link.number);
    const mergeCommit = await repository.fetch();
    expect(await forge.state(link.number)).toEqual({
      state: 'merged',
      approvedBy: ['reviewer'],
      mergedBy: 'reviewer',
      mergeCommit,
    });
    expect(await forge.find(branch)).toEqual(link);
    expect(await repository.commits(settings, { since })).toMatchObject([
      {
        commit: mergeCommit,
        author: second.author,
        changeIds: expect.arrayContaining([second.changeId]),
        documents: [{ name: 'shop', after: { revision: revisionOf(releaseText('shop', '1.2.0')) } }],
      },
    ]);
  });

  it('follows a pull request to its closing', async () => {
    const { settings, repository } = connect();
    const forge = forgeFor(settings);
    await repository.propose('slipway/dev/blog', retag('blog', '1.0.0', '1.1.0'));
    const { number } = await forge.open('slipway/dev/blog', { title: 'Blog', description: '' });
    await gitea.api('PATCH', `/repos/slipway/fleet/pulls/${number}`, { state: 'closed' }, 'reviewer');
    expect(await forge.state(number)).toEqual({ state: 'closed' });
  });
});
