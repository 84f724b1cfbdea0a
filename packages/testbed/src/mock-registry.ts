import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

interface Content {
  digest: string;
  bytes: Uint8Array;
}

export interface SeenRequest {
  method: string;
  url: URL;
  authorization: string | undefined;
  body: string;
}

export interface MockReply {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
}

/** A pull-only registry on loopback, for behaviour that the reference registry cannot be made to show. */
export class MockRegistry {
  host = '';
  requests: SeenRequest[] = [];
  /** Answers in the registry's place wherever it returns a reply. */
  intercept: (request: SeenRequest) => MockReply | undefined = () => undefined;
  readonly tags = new Map<string, Map<string, string>>();
  readonly blobs = new Map<string, Uint8Array>();
  private readonly server = createServer((request, response) => void this.serve(request, response));

  static async start(): Promise<MockRegistry> {
    const mock = new MockRegistry();
    await once(mock.server.listen(0, '127.0.0.1'), 'listening');
    mock.host = `127.0.0.1:${(mock.server.address() as AddressInfo).port}`;
    return mock;
  }

  publish(path: string, tag: string, { manifest, blobs }: { manifest: Content; blobs: Content[] }): void {
    for (const { digest, bytes } of [manifest, ...blobs]) this.blobs.set(digest, bytes);
    this.tags.set(path, (this.tags.get(path) ?? new Map<string, string>()).set(tag, manifest.digest));
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await new Promise((done) => this.server.close(done));
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = {
      method: incoming.method ?? 'GET',
      url: new URL(incoming.url ?? '/', `http://${this.host}`),
      authorization: incoming.headers.authorization,
      body: (await incoming.toArray()).join(''),
    };
    this.requests.push(request);
    const { status = 200, headers, body } = this.intercept(request) ?? this.answer(request.url);
    response.writeHead(status, headers).end(body);
  }

  private answer(url: URL): MockReply {
    if (url.pathname === '/v2/_catalog') return page(url, 'repositories', [...this.tags.keys()]);
    const [, path = '', kind, reference = ''] = /^\/v2\/(.+)\/(tags|manifests|blobs)\/(.+)$/.exec(url.pathname) ?? [];
    const tags = this.tags.get(path);
    if (tags && kind === 'tags') return page(url, 'tags', [...tags.keys()]);
    const digest = tags?.get(reference) ?? reference;
    const body = this.blobs.get(digest);
    if (!body) return { status: 404, body: JSON.stringify({ errors: [{ code: 'NAME_UNKNOWN', message: 'unknown' }] }) };
    return { body, headers: { 'docker-content-digest': digest } };
  }
}

function page(url: URL, key: string, names: string[]): MockReply {
  const rest = names.sort().filter((name) => name > (url.searchParams.get('last') ?? ''));
  const link = `<${url.pathname}?last=${rest[99]}&n=100>; rel="next"`;
  return { body: JSON.stringify({ [key]: rest.slice(0, 100) }), headers: rest.length > 100 ? { link } : {} };
}
