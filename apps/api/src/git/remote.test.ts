import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { retag } from '../../test/git-requests.js';
import { setUp, WEB } from '../../test/git-set-up.js';
import { serve } from '../../test/loopback-server.js';

describe('a push that goes wrong', () => {
  it('is refused by a hook, with its words, and only for the commit that it refuses', async () => {
    const { remote, repository } = setUp();
    remote.hook(
      'pre-receive',
      'read old new ref; if git diff $old $new | grep -q latest; then echo "No floating tags" >&2; exit 1; fi',
    );
    const results = await Promise.allSettled([
      repository.commit(retag('web', '1.0.0', 'latest')),
      repository.commit(retag('web', '1.0.0', '1.1.0')),
      repository.commit(retag('api', '1.0.0', '1.1.0')),
    ]);
    expect(results).toMatchObject([
      {
        reason: { reason: 'refused', message: expect.stringContaining('No floating tags (pre-receive hook declined)') },
      },
      { status: 'fulfilled' },
      { status: 'fulfilled' },
    ]);
    expect(remote.count()).toBe(3);
  });

  it.each([
    ['before it lands', 'pre-receive', ''],
    ['after it lands', 'reference-transaction', '[ $1 = committed ] || exit 0;'],
  ])('lands once when the connection drops %s', async (_, hook, condition) => {
    const { remote, repository } = setUp();
    remote.hook(hook, `${condition} rm hooks/${hook}; echo 'linter: not found' >&2; kill -9 $PPID`);
    const result = await repository.commit(retag('web', '1.0.0', '1.1.0'));
    expect(existsSync(join(remote.url, 'hooks', hook))).toBe(false);
    expect([result, remote.count()]).toEqual([{ commit: remote.git('rev-parse', 'main'), files: [WEB] }, 2]);
  });

  it('is unclear when the host never answers it', async () => {
    const { remote, repository } = setUp(undefined, { timeoutSeconds: 1 });
    remote.hook('pre-receive', 'sleep 30');
    await expect(repository.commit(retag('web', '1.0.0', '1.1.0'))).rejects.toMatchObject({ reason: 'unclear' });
  });

  it('is not repeated by a server that starts again without its cache', async () => {
    const { remote, open, repository } = setUp();
    const request = retag('web', '1.0.0', '1.1.0');
    const result = await repository.commit(request);
    expect([await open('new cache').commit(request), remote.count()]).toEqual([result, 2]);
  });
});

describe('a host', () => {
  it('that stays silent is given up on', async () => {
    const { repository } = setUp(null, { url: `${await serve(() => {})}/fleet.git`, timeoutSeconds: 0.3 });
    await expect(repository.commit(retag('web', undefined, '1.0.0'))).rejects.toMatchObject({
      reason: 'unreachable',
      message: expect.stringContaining('no answer within 0.3 s'),
    });
  });

  it('gets the token, which is kept out of messages and from a host that it redirects to', async () => {
    vi.stubEnv('TEST_GIT_TOKEN', 'sample-token');
    const seen = { own: [] as unknown[], other: [] as unknown[] };
    const challenge = { 'www-authenticate': 'Basic realm="git"' };
    const other = await serve(({ headers }, response) => {
      seen.other.push(headers.authorization);
      response.writeHead(401, challenge).end();
    });
    const own = await serve(({ url, headers: { authorization } }, response) => {
      seen.own.push(authorization);
      if (url!.startsWith('/moved')) response.writeHead(302, { location: other + url }).end();
      else if (!authorization) response.writeHead(401, challenge).end();
      else response.writeHead(500, { 'content-type': 'text/plain' }).end(`Failed on ${authorization} and sample-token`);
    });
    const fetch = (name: string) =>
      setUp(null, { url: `${own}/${name}`, token: { env: 'TEST_GIT_TOKEN' } }).repository.fetch();

    await expect(fetch('fleet.git')).rejects.toThrow('Failed on Basic *** and ***');
    expect(seen.own).toContain(`Basic ${btoa('x-access-token:sample-token')}`);
    await expect(fetch('moved.git')).rejects.toThrow('redirects to another host');
    expect(seen.other).toEqual([undefined]);
  });
});
