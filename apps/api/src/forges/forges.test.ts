import { describe, expect, it } from 'vitest';
import { type Answer, type Call, serveJson } from '../../test/loopback-server.js';
import type { GitSettings } from '../git/git.settings.js';
import { forgeAddressOf, forgeFor } from './forge-for.js';

const TOKEN = 'sample-token';

function settings(url: string, forge?: GitSettings['forge']): GitSettings {
  return { url, branch: 'main', path: '', token: TOKEN, forge };
}

/** GitHub Enterprise Server's pull request and review endpoints, as its REST reference describes them. */
async function mockGitHub() {
  const pulls: Record<string, unknown>[] = [];
  const reviews: object[] = [];
  const origin = await serveJson(({ method, url, headers, body }): Answer => {
    if (headers.authorization !== `Bearer ${TOKEN}`) return [401, { message: 'Bad credentials' }];
    if (!headers['user-agent']) return [403, { message: 'Please make sure your request has a User-Agent header' }];
    const [matched, number, isReviews] =
      /^\/api\/v3\/repos\/platform\/fleet\/pulls(?:\/(\d+)(\/reviews)?)?$/.exec(url.pathname) ?? [];
    const pull = pulls[Number(number) - 1];
    const query = Object.fromEntries(url.searchParams);
    if (!matched || (number && !pull)) return [404, { message: 'Not Found' }];
    if (isReviews) {
      const [size, page] = [Math.min(Number(query.per_page ?? 30), 100), Number(query.page ?? 1)];
      return [200, reviews.slice((page - 1) * size, page * size)];
    }
    if (pull) return [200, Object.assign(pull, body)];
    if (method === 'GET') {
      const matches = (each: (typeof pulls)[number]) =>
        ['all', each.state].includes(query.state ?? 'open') &&
        (!query.head?.includes(':') || query.head === `platform:${String(each.head)}`);
      return [200, pulls.filter(matches).toReversed()];
    }
    if (pulls.some(({ head, state }) => head === body.head && state === 'open')) {
      return [
        422,
        { message: 'Validation Failed', errors: [{ code: 'custom', message: 'A pull request already exists.' }] },
      ];
    }
    const next = pulls.length + 1;
    pulls.push({
      ...body,
      id: 900 + next,
      number: next,
      html_url: `${url.origin}/pull/${next}`,
      state: 'open',
      merged: false,
      merged_by: null,
    });
    return [201, pulls.at(-1)];
  });
  return {
    forge: forgeFor(settings(`${origin}/platform/fleet.git`, { kind: 'github' })),
    stored: () => pulls.map(({ head, base, title, body }) => [head, base, title, body]),
    close: () => Object.assign(pulls[0]!, { state: 'closed', merge_commit_sha: 'trial' }),
    merge: () => {
      const review = (login: string | null, state: string) => reviews.push({ user: login && { login }, state });
      for (const login of ['doubter', 'dismissed', null]) review(login, 'APPROVED');
      for (let count = 0; count < 100; count++) review('talker', 'COMMENTED');
      review('doubter', 'CHANGES_REQUESTED');
      review('dismissed', 'DISMISSED');
      review('reviewer', 'APPROVED');
      review('reviewer', 'COMMENTED');
      Object.assign(pulls[0]!, {
        state: 'closed',
        merged: true,
        merged_by: { login: 'maintainer' },
        merge_commit_sha: 'abc',
      });
    },
  };
}

/** GitLab's merge request and approval endpoints, for a project in a subgroup. */
async function mockGitLab() {
  const requests: Record<string, unknown>[] = [];
  const origin = await serveJson(({ method, url, headers, body }): Answer => {
    if (headers.authorization !== `Bearer ${TOKEN}`) return [401, { message: '401 Unauthorized' }];
    const [matched, iid, isApprovals] =
      /^\/api\/v4\/projects\/it%2Fplatform%2Ffleet\/merge_requests(?:\/(\d+)(\/approvals)?)?$/.exec(url.pathname) ?? [];
    const request = requests[Number(iid) - 1];
    if (!matched || (iid && !request) || method === 'PATCH') return [404, { message: '404 Not found' }];
    if (isApprovals) return [200, { approved_by: [{ user: { id: 1, username: 'reviewer' } }] }];
    if (request) return [200, Object.assign(request, body)];
    const branch = url.searchParams.get('source_branch');
    if (method === 'GET')
      return [200, requests.filter(({ source_branch }) => !branch || source_branch === branch).toReversed()];
    if (requests.some(({ source_branch, state }) => source_branch === body.source_branch && state === 'opened')) {
      return [409, { message: ['Another open merge request already exists for this source branch: !1'] }];
    }
    const next = requests.length + 1;
    requests.push({
      ...body,
      id: 900 + next,
      iid: next,
      web_url: `${url.origin}/-/merge_requests/${next}`,
      state: 'opened',
      merge_user: null,
    });
    return [201, requests.at(-1)];
  });
  return {
    forge: forgeFor(settings(`${origin}/it/platform/fleet.git`, { kind: 'gitlab' })),
    stored: () =>
      requests.map(({ source_branch, target_branch, title, description }) => [
        source_branch,
        target_branch,
        title,
        description,
      ]),
    close: () => Object.assign(requests[0]!, { state: 'closed' }),
    merge: () =>
      Object.assign(requests[0]!, {
        state: 'merged',
        merge_user: { username: 'maintainer' },
        merge_commit_sha: null,
        squash_commit_sha: 'abc',
        sha: 'tip',
      }),
  };
}

describe.each([
  ['GitHub', mockGitHub],
  ['GitLab', mockGitLab],
])('%s', (_, mock) => {
  const text = { title: 'First', description: 'One' };

  it('opens, finds and updates a pull request', async () => {
    const { forge, stored } = await mock();
    const link = await forge.open('slipway/web', text);
    await forge.open('slipway/api', text);
    await forge.update(link.number, { title: 'Second', description: 'Two' });
    expect([await forge.find('slipway/web'), await forge.find('slipway/none')]).toEqual([link, undefined]);
    expect(stored()[0]).toEqual(['slipway/web', 'main', 'Second', 'Two']);
    await expect(forge.open('slipway/web', text)).rejects.toThrow('already exists');
  });

  it('follows it to closed, and to merged with whose approval', async () => {
    const { forge, close, merge } = await mock();
    const link = await forge.open('slipway/web', text);
    expect(await forge.state(1)).toEqual({ state: 'open' });
    close();
    expect([await forge.state(1), await forge.find('slipway/web')]).toEqual([{ state: 'closed' }, link]);
    merge();
    expect(await forge.state(1)).toEqual({
      state: 'merged',
      approvedBy: ['reviewer'],
      mergedBy: 'maintainer',
      mergeCommit: 'abc',
    });
  });
});

describe('a forge that answers badly', () => {
  const answering = async (answer: (call: Call) => Answer) =>
    forgeFor(settings(`${await serveJson(answer)}/platform/fleet`, { kind: 'github' }));

  it.each<[Answer, string]>([
    [[401, { message: `Bad credentials ${TOKEN}` }], 'answered 401: Bad credentials ***. Check the token.'],
    [[200, '<html>'], 'Check git.forge'],
    [[200, [{ number: 1, html_url: 'javascript:void(0)' }]], 'Check git.forge'],
  ])('explains %j', async (answer, message) => {
    await expect((await answering(() => answer)).find('web')).rejects.toThrow(message);
  });

  it.each<[Answer]>([
    [[429, {}, { 'retry-after': '120' }]],
    [[403, {}, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + 600) }]],
  ])('is left alone while it limits the rate: %j', async (answer) => {
    const calls: Call[] = [];
    const forge = await answering((call) => (calls.push(call), answer));
    for (const number of [1, 2]) await expect(forge.state(number)).rejects.toThrow(/Try again in \d{3} s/);
    expect(calls).toHaveLength(1);
  });

  it('does not take the token along when it redirects to another host', async () => {
    const seen: unknown[] = [];
    const location = await serveJson(({ headers }) => (seen.push(headers.authorization), [200, []]));
    await (await answering(() => [307, {}, { location }])).find('web');
    expect(seen).toEqual([undefined]);
  });
});

it.each<[string, GitSettings['forge'], string]>([
  ['git@github.com:platform/fleet.git', undefined, 'https://api.github.com/repos/platform/fleet'],
  ['https://acme.ghe.com/platform/fleet', { kind: 'github' }, 'https://api.acme.ghe.com/repos/platform/fleet'],
  ['ssh://git@gitlab.com:22/a/b/c.git', undefined, 'https://gitlab.com/api/v4/projects/a%2Fb%2Fc'],
  [
    'https://example.com/lab/a/b.git',
    { kind: 'gitlab', repository: 'a/b' },
    'https://example.com/lab/api/v4/projects/a%2Fb',
  ],
  ['https://example.com:3000/git/a/b.git/', { kind: 'forgejo' }, 'https://example.com:3000/git/api/v1/repos/a/b'],
  [
    'git@ssh.example.com:a/b.git',
    { kind: 'gitea', api: 'https://example.com/api/v1/' },
    'https://example.com/api/v1/repos/a/b',
  ],
])('finds the API of %s', (url, forge, api) => {
  expect(forgeAddressOf(settings(url, forge)).url).toBe(api);
});
