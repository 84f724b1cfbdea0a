import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { rootCertificates } from 'node:tls';
import { getProxyForUrl } from 'proxy-from-env';
import { Agent, ProxyAgent, type Dispatcher } from 'undici';
import { guardedLookup, hostnameOf, isLoopback, refusalOf } from './address.js';
import { StoreError } from './store.js';

export interface NetworkOptions {
  plainHttp?: boolean;
  allowPrivate?: boolean;
  /** PEM certificates to trust beside the usual ones. */
  ca?: string;
  /** Without one, HTTPS_PROXY, HTTP_PROXY and NO_PROXY decide. */
  proxy?: string;
  signal?: AbortSignal;
}

export interface Call {
  url: URL;
  method?: 'GET' | 'HEAD' | 'POST' | 'PUT';
  headers?: Record<string, string>;
  body?: Uint8Array | string;
  /** The longest body to accept. */
  limit?: number;
}

export interface Reply {
  /** Where the reply came from, after redirects. */
  url: URL;
  status: number;
  headers: IncomingHttpHeaders;
  bytes: Uint8Array;
}

const smallBody = 256 * 1024;
const maxRedirects = 5;
const maxAttempts = 5;
const maxPauseMs = 5 * 60_000;
const callTimeoutMs = 5 * 60_000;
const timeouts = { headersTimeout: 30_000, bodyTimeout: 30_000 };
const passingStatuses = new Set([429, 502, 503, 504]);
const passingCodes = new Set(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET']);

/** HTTP under Slipway's rules: guarded addresses, bounded bodies, patient retries, credentials kept to their origin. */
export class Transport {
  private readonly dispatchers = new Map<string, Dispatcher>();
  private resumeAt = 0;

  constructor(private readonly options: NetworkOptions = {}) {}

  async send(call: Call): Promise<Reply> {
    let current = call;
    for (let hops = 0; hops <= maxRedirects; hops++) {
      const reply = await this.sendPatiently(current);
      const { location } = reply.headers;
      if (reply.status < 301 || reply.status > 308 || location === undefined) return reply;
      current = redirected(current, location);
    }
    throw new StoreError('unavailable', `${call.url.host} redirected more than ${maxRedirects} times`);
  }

  private async sendPatiently(call: Call): Promise<Reply> {
    for (let attempt = 1; ; attempt++) {
      const backOff = 125 * 2 ** attempt;
      try {
        // One 429 holds back every call to this registry, not only the one that met it.
        while (this.resumeAt > Date.now())
          await sleep(this.resumeAt - Date.now(), null, { signal: this.options.signal });
        const reply = await this.sendOnce(call);
        const pause = retryAfter(reply) ?? backOff;
        if (!passingStatuses.has(reply.status) || attempt === maxAttempts || pause > maxPauseMs) return reply;
        this.resumeAt = Math.max(this.resumeAt, Date.now() + pause);
      } catch (error) {
        if (error instanceof StoreError) throw error;
        const { code = '', message } = error as NodeJS.ErrnoException;
        if (passingCodes.has(code) && attempt < maxAttempts) await sleep(backOff);
        else throw new StoreError('unavailable', `Could not reach ${call.url.host}: ${explain(code, message)}`);
      }
    }
  }

  private async sendOnce({ url, method = 'GET', headers, body, limit = smallBody }: Call): Promise<Reply> {
    const dispatcher = await this.dispatcherFor(url);
    const response = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      body,
      headers: { 'user-agent': 'slipway', ...headers },
      signal: this.options.signal,
    });
    const bytes = await readUpTo(response.body, response.statusCode < 300 ? limit : smallBody, url);
    return { url, status: response.statusCode, headers: response.headers, bytes };
  }

  private async dispatcherFor(url: URL): Promise<Dispatcher> {
    const { plainHttp, allowPrivate = false, ca } = this.options;
    if (url.protocol !== 'https:' && !(plainHttp && url.protocol === 'http:')) {
      throw new StoreError('denied', `${url.protocol}//${url.host} is not HTTPS, and plain HTTP is not allowed for it`);
    }
    const name = hostnameOf(url);
    const lookup = guardedLookup(allowPrivate);
    const proxy = this.options.proxy ?? (isLoopback(url.host) ? '' : getProxyForUrl(url.href));
    let refusal: unknown;
    if (isIP(name)) refusal = refusalOf(name, name, allowPrivate);
    // A proxy resolves names itself, and may know some that we cannot: refuse what we can see to be private.
    else if (proxy && !allowPrivate) refusal = await new Promise((done) => lookup(name, { all: true }, done));
    if (refusal instanceof StoreError) throw refusal;

    let dispatcher = this.dispatchers.get(proxy);
    if (!dispatcher) {
      const tls = ca === undefined ? {} : { ca: [...rootCertificates, ca] };
      dispatcher = proxy
        ? new ProxyAgent({ uri: proxy, requestTls: tls, proxyTls: tls, ...timeouts })
        : new Agent({ connect: { ...tls, lookup }, ...timeouts });
      this.dispatchers.set(proxy, dispatcher);
    }
    return dispatcher;
  }
}

function redirected(call: Call, location: string): Call {
  const url = URL.parse(location, call.url.href);
  if (!url) throw new StoreError('unavailable', `${call.url.host} redirected to an invalid address`);
  if (url.origin === call.url.origin) return { ...call, url };
  // A form body holds a refresh token.
  if (typeof call.body === 'string')
    throw new StoreError('denied', `${call.url.host} sent a sign-in on to ${url.host}`);
  const { authorization: _, ...headers } = call.headers ?? {};
  return { ...call, url, headers };
}

async function readUpTo(body: AsyncIterable<Buffer>, limit: number, url: URL): Promise<Uint8Array> {
  const deadline = Date.now() + callTimeoutMs;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > limit) throw new StoreError('invalid', `${url.host} sent more than the ${limit} bytes allowed`);
    if (Date.now() > deadline) throw new StoreError('unavailable', `${url.host} took over 5 minutes to send a reply`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The header gives seconds or a date. */
function retryAfter({ headers }: Reply): number | undefined {
  const value = headers['retry-after'] ?? '';
  const pause = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(pause) ? undefined : pause;
}

function explain(code: string, message: string): string {
  if (code === 'ECONNREFUSED') return 'it refused the connection';
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return 'its name does not resolve';
  if (/^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/.test(code)) return 'it speaks plain HTTP, not HTTPS';
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code)) return `${message}; a private CA has to be configured`;
  return message || code;
}
