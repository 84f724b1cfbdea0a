import { MockRegistry, type SeenRequest } from '@slipway/testbed/mock-registry';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { refusalOf } from './address.js';
import { contentOf, Registry, type RegistryOptions } from './index.js';

const blob = contentOf(Buffer.from('content'));
const descriptor = { digest: blob.digest, size: blob.bytes.length };
const artifact = { manifest: contentOf(Buffer.from('{}')), blobs: [blob] };
const password = async () => ({ username: 'robot', password: 'pä:ss' });
const basic = `Basic ${Buffer.from('robot:pä:ss').toString('base64')}`;

let mock: MockRegistry;
let other: MockRegistry;
let repository: string;
const client = (options: RegistryOptions = {}) =>
  new Registry(mock.host, { plainHttp: true, allowPrivate: true, ...options });

beforeEach(async () => {
  [mock, other] = await Promise.all([MockRegistry.start(), MockRegistry.start()]);
  mock.publish('team/web', '1.0.0', artifact);
  repository = `${mock.host}/team/web`;
});

afterEach(async () => {
  vi.useRealTimers();
  await Promise.all([mock.stop(), other.stop()]);
});

describe('listing', () => {
  test('follows relative links through 250 tags, 100 a page', async () => {
    for (let patch = 1; patch < 250; patch++) mock.publish('team/web', `1.0.${patch}`, artifact);
    expect(await client().listTags(repository)).toHaveLength(250);
    expect(mock.requests).toHaveLength(3);
  });

  test('stops at a link that loops', async () => {
    mock.intercept = () => ({ body: '{"tags":["a"]}', headers: { link: '<?last=a>; rel="next"' } });
    await expect(client().listTags(repository)).rejects.toThrow('its pages link in a loop');
  });

  test('stops at a link to another origin, without calling it', async () => {
    mock.intercept = () => ({ body: '{"tags":[]}', headers: { link: `<http://${other.host}/v2/x>; rel=next` } });
    await expect(client().listTags(repository)).rejects.toThrow(`another origin, http://${other.host}`);
    expect(other.requests).toEqual([]);
  });

  test('refuses over 100,000 names, even on one page', async () => {
    mock.intercept = () => ({ body: JSON.stringify({ tags: Array.from({ length: 100_001 }, (_, at) => `v${at}`) }) });
    await expect(client().listTags(repository)).rejects.toThrow('it has over 100000 names');
  });

  test('matches a prefix by whole segments', async () => {
    mock.publish('teammate/web', '1.0.0', artifact);
    expect(await client().listRepositories(`${mock.host}/team`)).toEqual([repository]);
  });

  test('does not take a web page or an unrelated object for an empty list', async () => {
    for (const body of ['<html>Sign in</html>', '{"status":"ok"}']) {
      mock.intercept = () => ({ body });
      await expect(client().listTags(repository)).rejects.toMatchObject({ failure: 'unavailable' });
    }
  });
});

describe('signing in', () => {
  /** Makes the mock want tokens from `service`, and returns the set of those that it accepts. */
  function demandTokens(service: MockRegistry): Set<string> {
    const valid = new Set<string>();
    let issued = 0;
    const issue = ({ url }: SeenRequest) => {
      if (url.pathname !== '/token') return undefined;
      valid.add(`Bearer t${++issued}`);
      return { body: JSON.stringify({ access_token: `t${issued}`, expires_in: 300 }) };
    };
    const challenge = { 'www-authenticate': `Bearer realm="http://${service.host}/token",service="mock, inc"` };
    other.intercept = issue;
    mock.intercept = (request) =>
      issue(request) ?? (valid.has(request.authorization ?? '') ? undefined : { status: 401, headers: challenge });
    return valid;
  }
  const tokenRequests = (service = mock) => service.requests.filter(({ url }) => url.pathname === '/token');

  test('fetches one scoped token for many calls, and renews it when it expires or is refused', async () => {
    const valid = demandTokens(mock);
    const registry = client({ credentials: password });
    const many = () => Promise.all([1, 2, 3, 4].map(() => registry.digestOf(repository, '1.0.0')));
    await many();
    await many();
    expect(
      tokenRequests().map(({ url, authorization }) => [Object.fromEntries(url.searchParams), authorization]),
    ).toEqual([[{ service: 'mock, inc', scope: 'repository:team/web:pull' }, basic]]);

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 290_000 });
    await many();
    expect(tokenRequests()).toHaveLength(2);

    valid.clear();
    expect(await many()).toEqual(Array(4).fill(artifact.manifest.digest));
    expect(tokenRequests()).toHaveLength(3);
  });

  test('lists a prefix on Quay, which hides it from strangers and knows no scope for it', async () => {
    const challenge = { 'www-authenticate': `Bearer realm="http://${mock.host}/v2/auth",service="quay"` };
    mock.intercept = ({ url, authorization }) => {
      if (url.pathname === '/v2/') return { status: 401, headers: challenge };
      if (url.pathname !== '/v2/auth')
        return authorization === 'Bearer t' ? undefined : { body: '{"repositories":[]}' };
      if (url.searchParams.has('scope')) return { status: 400 };
      return authorization === basic ? { body: '{"token":"t"}' } : { status: 401 };
    };
    expect(await client({ credentials: password }).listRepositories(`${mock.host}/team`)).toEqual([repository]);
    expect(await client().listRepositories(`${mock.host}/team`)).toEqual([]);
  });

  test('renews an anonymous token on Harbor, which answers a stale one with a basic challenge', async () => {
    const valid = demandTokens(mock);
    const asUsual = mock.intercept;
    mock.intercept = (request) =>
      request.authorization && !valid.has(request.authorization)
        ? { status: 401, headers: { 'www-authenticate': 'Basic realm="harbor"' } }
        : asUsual(request);
    const registry = client();
    await registry.listTags(repository);
    valid.clear();
    expect(await registry.listTags(repository)).toEqual(['1.0.0']);
  });

  test('shows the password to a token service on another origin only once that is configured', async () => {
    demandTokens(other);
    await client({ credentials: password }).listTags(repository);
    await client({ credentials: password, authOrigin: `http://${other.host}` }).listTags(repository);
    expect(tokenRequests(other).map(({ authorization }) => authorization)).toEqual([undefined, basic]);
  });

  test("trades Docker's identity token for an access token", async () => {
    demandTokens(mock);
    await client({ credentials: async () => ({ refreshToken: 'r&1' }) }).listTags(repository);
    expect(Object.fromEntries(new URLSearchParams(tokenRequests()[0]?.body))).toMatchObject({
      grant_type: 'refresh_token',
      refresh_token: 'r&1',
      scope: 'repository:team/web:pull',
    });
  });

  test('sends a configured bearer token as it is', async () => {
    demandTokens(mock).add('Bearer fixed');
    expect(await client({ credentials: async () => ({ token: 'fixed' }) }).listTags(repository)).toEqual(['1.0.0']);
    expect(tokenRequests()).toEqual([]);
  });
});

describe('a blob that redirects to another host', () => {
  beforeEach(() => {
    mock.intercept = ({ authorization }) =>
      authorization === basic
        ? { status: 307, headers: { location: `http://${other.host}/store` } }
        : { status: 401, headers: { 'www-authenticate': 'Basic realm="mock"' } };
  });

  test('is fetched without the Authorization header', async () => {
    other.intercept = () => ({ body: blob.bytes });
    expect(await client({ credentials: password }).blob(repository, descriptor)).toEqual(blob.bytes);
    expect(other.requests.map(({ authorization }) => authorization)).toEqual([undefined]);
  });

  test.each([
    ['altered', 'CONTENT', 'has another digest'],
    ['longer than declared', 'content and more', 'more than the 7 bytes allowed'],
  ])('is refused when %s', async (_, body, message) => {
    other.intercept = () => ({ body });
    await expect(client({ credentials: password }).blob(repository, descriptor)).rejects.toThrow(message);
  });

  test('gets no credentials by answering with a challenge of its own', async () => {
    other.intercept = () => ({ status: 401, headers: { 'www-authenticate': `Bearer realm="http://${other.host}/t"` } });
    await expect(client({ credentials: password }).blob(repository, descriptor)).rejects.toThrow('answered 401');
    expect(other.requests.map(({ authorization }) => authorization)).toEqual([undefined]);
  });
});

describe('failures', () => {
  test('gives up at once when told to wait for an hour', async () => {
    const body = '{"errors":[{"code":"TOOMANYREQUESTS","message":"pull limit reached"}]}';
    mock.intercept = () => ({ status: 429, headers: { 'retry-after': '3600' }, body });
    await expect(client().listTags(repository)).rejects.toThrow(/answered 429 .* pull limit reached/);
    expect(mock.requests).toHaveLength(1);
  });

  test('computes a digest that the registry does not tell', async () => {
    mock.intercept = () => ({ body: '{}' });
    expect(await client().digestOf(repository, '1.0.0')).toBe(artifact.manifest.digest);
  });

  test('ends a redirect loop', async () => {
    mock.intercept = ({ url }) => ({ status: 302, headers: { location: url.pathname } });
    await expect(client().listTags(repository)).rejects.toThrow('redirected more than 5 times');
  });

  test('says that a registry speaks plain HTTP', async () => {
    await expect(client({ plainHttp: false }).listTags(repository)).rejects.toThrow('it speaks plain HTTP');
  });
});

describe('private addresses', () => {
  test.each(['127.0.0.1', 'localhost', '0x7f.1'])('%s is not contacted unless allowed', async (name) => {
    const host = mock.host.replace('127.0.0.1', name);
    await expect(new Registry(host, { plainHttp: true }).listTags(`${host}/team/web`)).rejects.toThrow(
      'private address',
    );
    expect(mock.requests).toEqual([]);
  });

  test('are recognised in IPv6 form too', () => {
    for (const address of ['::1', '::ffff:127.0.0.1']) {
      expect(refusalOf('registry', address, false)?.message).toContain('private address');
      expect(refusalOf('registry', address, true)).toBeUndefined();
    }
  });
});
