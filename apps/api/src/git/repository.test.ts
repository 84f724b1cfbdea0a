import { chmodSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EditConflict } from '@slipway/kubocd/gitops';
import { describe, expect, it } from 'vitest';
import { releaseText, retag } from '../../test/git-requests.js';
import { API, setUp, WEB, web } from '../../test/git-set-up.js';

describe('reading', () => {
  it('answers from the cache after a restart, with the host gone', async () => {
    const { remote, settings, open, repository } = setUp();
    const { commit } = await repository.commit(retag('web', '1.0.0', '1.1.0'));
    rmSync(remote.url, { recursive: true });
    const { head, tree } = await open().read(settings);
    expect([head, tree.find(web)?.text]).toEqual([commit, releaseText('web', '1.1.0')]);
    await expect(open().fetch()).rejects.toMatchObject({ reason: 'unreachable' });
  });

  it('keeps the documents of unchanged files, and the whole tree when only another cluster changed', async () => {
    const { remote, settings, repository } = setUp();
    const read = async () => (await repository.fetch().then(() => repository.read(settings))).tree;
    const first = await read();
    remote.commit({ 'clusters/prod/web.yaml': releaseText('web') });
    expect(await read()).toBe(first);
    remote.commit({ [API]: releaseText('api', '2.0.0') });
    expect((await read()).find(web)).toBe(first.find(web));
  });

  it('reports files that it cannot read, and shows the rest', async () => {
    const { settings, repository } = setUp({
      [WEB]: releaseText('web'),
      'clusters/dev/latin.yaml': Buffer.from(`# café\n${releaseText('latin')}`, 'latin1'),
      'clusters/dev/huge.yaml': '#'.repeat(11 * 2 ** 20),
    });
    await repository.fetch();
    const { tree } = await repository.read(settings);
    expect(tree.documents.map(({ name }) => name)).toEqual(['web']);
    expect(tree.problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('10 MB'),
      expect.stringContaining('UTF-8'),
    ]);
  });

  it.each([
    ['deleted', (cache: string) => rmSync(cache, { recursive: true })],
    ['left locked', (cache: string) => writeFileSync(join(cache, 'refs/remotes/origin/main.lock'), '')],
    [
      'emptied of objects',
      (cache: string) =>
        readdirSync(join(cache, 'objects')).forEach((each) =>
          rmSync(join(cache, 'objects', each), { recursive: true }),
        ),
    ],
  ])('repairs a cache that was %s', async (_, damage) => {
    const { remote, repository } = setUp();
    await repository.fetch();
    damage(join(remote.folder, 'cache', readdirSync(join(remote.folder, 'cache'))[0]!));
    remote.commit({ [API]: releaseText('api', '2.0.0') });
    await repository.commit(retag('web', '1.0.0', '1.1.0'));
    expect(remote.file(WEB)).toBe(releaseText('web', '1.1.0'));
  });

  it('names the branches there are when the configured one is missing', async () => {
    const { repository } = setUp(undefined, { branch: 'master' });
    await expect(repository.commit(retag('web', undefined, '1.0.0'))).rejects.toThrow(
      /no branch master. Set git.branch to one of: main/,
    );
  });
});

describe('committing', () => {
  it("makes one commit for several clusters, by the user, with the Change's id", async () => {
    const { remote, repository } = setUp();
    const request = retag('web', '1.0.0', '1.1.0');
    request.clusters.push(...retag('web', undefined, '1.1.0', 'clusters/prod').clusters);
    const { commit, files } = await repository.commit(request);
    expect(files).toEqual([WEB, 'clusters/prod/shop/web.yaml']);
    expect(remote.git('log', '-1', '--format=%H %an <%ae> %cn %(trailers)')).toBe(
      `${commit} Sample developer <developer@example.com> Slipway Slipway-Change: ${request.changeId}`,
    );
    expect([remote.count(), remote.git('fsck', '--strict')]).toEqual([2, '']);
  });

  it("writes nothing if one cluster's edit conflicts, and nothing for an unchanged text", async () => {
    const { remote, repository } = setUp();
    const request = retag('web', '1.0.0', '1.1.0');
    request.clusters.push(...retag('web', '0.9.0', '1.1.0', 'clusters/prod').clusters);
    await expect(repository.commit(request)).rejects.toBeInstanceOf(EditConflict);
    expect(await repository.commit(retag('web', '1.0.0', '1.0.0'))).toEqual({ commit: undefined, files: [] });
    expect(remote.count()).toBe(1);
  });

  it("keeps users' text as text", async () => {
    const { remote, repository } = setUp({ 'clusters/dev/é "a" b.yaml': releaseText('web') });
    const message = '--force $(id)\0\ndone\nSlipway-Change: other\r\n---\nnaïve';
    const request = { ...retag('web', '1.0.0', '1.1.0'), message, author: { name: 'A <b>\nfrom x', email: 'c>\n@d' } };
    const { commit } = await repository.commit(request);
    expect(remote.git('log', '-1', '--format=%an|%B')).toBe(
      `A  b from x|--force $(id)\ndone\n> Slipway-Change: other\n---\nnaïve\n\nSlipway-Change: ${request.changeId}`,
    );
    expect(remote.file('clusters/dev/é "a" b.yaml')).toContain('1.1.0');
    expect([await repository.findChange('other'), await repository.findChange(request.changeId)]).toEqual([
      undefined,
      commit,
    ]);
  });

  it("keeps a file's mode", async () => {
    const { remote, repository } = setUp();
    chmodSync(join(remote.checkout, WEB), 0o755);
    remote.commit({});
    await repository.commit(retag('web', '1.0.0', '1.1.0'));
    expect(remote.git('ls-tree', 'main', WEB)).toMatch(/^100755/);
  });

  it('starts an empty repository', async () => {
    const { remote, repository } = setUp(null);
    expect(await repository.fetch()).toBeUndefined();
    await repository.commit(retag('web', undefined, '1.0.0'));
    expect(remote.file('clusters/dev/shop/web.yaml')).toBe(releaseText('web'));
  });

  it('commits to a shallow clone', async () => {
    const { remote, open } = setUp();
    remote.commit({ [API]: null });
    const clone = join(remote.folder, 'shallow');
    remote.git('clone', '--depth=1', `file://${remote.url}`, clone);
    await open('cache', clone).commit(retag('web', '1.0.0', '1.1.0'));
    expect(readFileSync(join(clone, WEB), 'utf8')).toBe(releaseText('web', '1.1.0'));
  });

  it('updates a checkout, unless it has uncommitted changes', async () => {
    const { remote, open } = setUp();
    const repository = open('cache', remote.checkout);
    await repository.commit(retag('web', '1.0.0', '1.1.0'));
    expect(readFileSync(join(remote.checkout, WEB), 'utf8')).toBe(releaseText('web', '1.1.0'));
    remote.write({ [API]: '# unfinished\n' });
    await expect(repository.commit(retag('web', '1.1.0', '1.2.0'))).rejects.toThrow(/refused.*unstaged changes/);
    expect(readFileSync(join(remote.checkout, API), 'utf8')).toBe('# unfinished\n');
  });

  it.each([
    ['a linked file', 'clusters/dev/shop/new.yaml', 'clusters/dev'],
    ['a linked folder', 'clusters/dev/shop', 'clusters/dev'],
    ['a link above the path', 'clusters/linked', 'clusters/linked/dev'],
  ])('does not write through %s', async (_, link, path) => {
    const { remote, repository } = setUp({ 'clusters/dev/README.md': '', 'other/new.yaml': '' });
    remote.write({ [link]: '' });
    rmSync(join(remote.checkout, link));
    symlinkSync('/nowhere', join(remote.checkout, link));
    remote.commit({});
    await expect(repository.commit(retag('new', undefined, '1.0.0', path))).rejects.toThrow(/symbolic link/);
  });

  it.each(['clusters/dev/shop', 'clusters/dev/shop/new.yaml/notes.txt'])(
    'does not replace the file %s',
    async (path) => {
      const { repository } = setUp({ [path]: 'keep me' });
      await expect(repository.commit(retag('new', undefined, '1.0.0'))).rejects.toThrow(`${path} is in its way`);
    },
  );
});

describe('writers at once', () => {
  it('share a push, each with a commit of its own', async () => {
    const { remote, settings, repository } = setUp();
    remote.hook('post-receive', 'echo >> pushes');
    const requests = Array.from({ length: 20 }, (_, index) => retag(`app-${index}`, undefined, '1.0.0'));
    const results = await Promise.all(requests.map((request) => repository.commit(request)));
    expect(results.map(({ commit }) => commit)).toEqual(
      remote.git('rev-list', '--reverse', 'main').split('\n').slice(1),
    );
    expect(readFileSync(join(remote.url, 'pushes'), 'utf8')).toBe('\n');
    expect((await repository.read(settings)).tree.documents).toHaveLength(22);
  });

  it.each([
    ['one server', 'cache'],
    ['two servers', 'other cache'],
  ])('on %s: different Releases both land, and the same Release conflicts', async (_, cache) => {
    const { remote, open, repository } = setUp({ [WEB]: `${releaseText('web')}---\n${releaseText('api')}` });
    const other = cache === 'cache' ? repository : open(cache);
    await Promise.all([
      repository.commit(retag('web', '1.0.0', '1.1.0')),
      other.commit(retag('api', '1.0.0', '1.1.0')),
    ]);
    expect(remote.file(WEB)).toBe(`${releaseText('web', '1.1.0')}---\n${releaseText('api', '1.1.0')}`);

    const race = [repository.commit(retag('web', '1.1.0', '2.0.0')), other.commit(retag('web', '1.1.0', '3.0.0'))];
    const losers = (await Promise.allSettled(race)).filter((each) => each.status === 'rejected');
    expect(losers).toHaveLength(1);
    expect(remote.file(WEB)).toContain(losers[0]!.reason.current.text);
    expect(remote.count()).toBe(4);
  });

  it.each([
    ['another Release', API, 'fulfilled', 3],
    ['the same Release', WEB, 'rejected', 2],
  ])('rechecks after losing a race to %s', async (_, file, status, commits) => {
    const { remote, repository } = setUp();
    const rival = remote.commit({ [file]: releaseText(file === API ? 'api' : 'web', '9.0.0') });
    remote.git('update-ref', 'refs/heads/main', 'main~');
    remote.hook(
      'pre-receive',
      `rm hooks/pre-receive; env -u GIT_QUARANTINE_PATH git update-ref refs/heads/main ${rival}`,
    );
    const [result] = await Promise.allSettled([repository.commit(retag('web', '1.0.0', '1.1.0'))]);
    expect([result.status, remote.count()]).toEqual([status, commits]);
    expect(remote.file(file)).toContain('9.0.0');
  });
});

describe("a pull request's branch", () => {
  it('gets a further edit on top, and leaves the main branch alone', async () => {
    const { remote, repository } = setUp();
    await repository.propose('slipway/web', retag('web', '1.0.0', '1.1.0'));
    const second = retag('web', '1.0.0', '1.2.0');
    const { commit } = await repository.propose('slipway/web', second);
    expect((await repository.propose('slipway/web', second)).commit).toBe(commit);
    expect([remote.count(), remote.count('slipway/web')]).toEqual([1, 3]);
    expect(remote.file(WEB, 'slipway/web')).toBe(releaseText('web', '1.2.0'));
    expect(await repository.findChange(second.changeId, 'slipway/web')).toBe(commit);
    await expect(repository.propose('slipway/web', retag('web', '0.9.0', '1.3.0'))).rejects.toBeInstanceOf(
      EditConflict,
    );
  });
});
