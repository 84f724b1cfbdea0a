import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import http, { type IncomingMessage } from 'node:http';
import https, { type RequestOptions } from 'node:https';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import type { KubeConfig } from '@kubernetes/client-node';
import { JSONParse } from 'json-with-bigint';
import type { ClusterEntry } from '../settings/schema.js';

export interface KubeRequest {
  method?: string;
  query?: Record<string, string | undefined>;
  headers?: Record<string, string | string[]>;
  body?: string;
  signal?: AbortSignal;
  /** In milliseconds, until the end of the reply. */
  timeLimit?: number;
}

/** Without a status, no answer came, so a write may or may not have happened. */
export class KubeError extends Error {
  constructor(
    message: string,
    readonly status?: number,
    readonly code?: string,
  ) {
    super(message);
  }
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof KubeError ? error.status : undefined;
}

const requestTimeout = 30_000;

/**
 * One cluster's API server. The Kubernetes client supplies credentials and TLS, but bodies are read here, since its
 * generated calls round integers above 2^53, and those must reach a Release and come back digit for digit.
 */
export class KubeApi {
  private constructor(
    private readonly config: KubeConfig,
    readonly address: string,
  ) {}

  static async open(source: NonNullable<ClusterEntry['kubeconfig']>): Promise<KubeApi> {
    // The package's index loads every generated API, which takes a second and much memory.
    const { KubeConfig } = await import('@kubernetes/client-node/dist/config.js');
    const config = new KubeConfig();
    if ('inCluster' in source) {
      config.loadFromCluster();
    } else {
      const content = await readFile(source.file, 'utf8');
      try {
        config.loadFromString(content);
      } catch (error) {
        // Further lines of the parser's message quote the file, credentials included.
        throw new Error(`${source.file} is not a kubeconfig: ${(error as Error).message.split('\n')[0]}`);
      }
      config.makePathsAbsolute(dirname(source.file));
      if (source.context) config.setCurrentContext(source.context);
    }
    const server = config.getCurrentCluster()?.server;
    if (!server) {
      const known = config.getContexts().map(({ name }) => name);
      throw new Error(
        `The kubeconfig has no context "${config.getCurrentContext() ?? ''}". It has: ${known.join(', ')}`,
      );
    }
    return new KubeApi(config, server.replace(/\/$/, ''));
  }

  async call<Reply>(path: string, request: KubeRequest = {}): Promise<Reply> {
    const response = await this.stream(path, request);
    return JSONParse(await text(response).catch((error: unknown) => this.lost(error))) as Reply;
  }

  /** As `call`, but undefined where the object does not exist. */
  find<Reply>(path: string, request: KubeRequest = {}): Promise<Reply | undefined> {
    return this.call<Reply>(path, request).catch((error: unknown) => {
      if (error instanceof KubeError && error.status === 404) return undefined;
      throw error;
    });
  }

  /** The open body of a successful reply. */
  async stream(
    path: string,
    { method, query = {}, headers, body, signal, timeLimit = requestTimeout }: KubeRequest,
  ): Promise<IncomingMessage> {
    const url = new URL(this.address + path);
    for (const [key, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(key, value);
    const options: RequestOptions = { method, signal, headers: { accept: 'application/json', ...headers } };
    await this.config.applyToHTTPSOptions(options);
    if (body !== undefined) Object.assign(options.headers ?? {}, { 'content-length': Buffer.byteLength(body) });

    // With a text body, Node would encode the headers as that is encoded, and not byte for byte.
    const request = (url.protocol === 'http:' ? http : https).request(url, options).end(body && Buffer.from(body));
    // An error after the reply has begun reaches whoever reads the body.
    request.on('error', () => {});
    // Not AbortSignal.timeout: inside AbortSignal.any, Node 20 collects it as garbage, and it never fires.
    let pending: { destroy(error: Error): unknown } = request;
    const timer = setTimeout(() => pending.destroy(new Error('it took too long')), timeLimit);
    request.on('response', (reply) => (pending = reply)).on('close', () => clearTimeout(timer));
    const [response] = (await once(request, 'response').catch((error: unknown) => this.lost(error))) as [
      IncomingMessage,
    ];
    const status = response.statusCode ?? 0;
    if (status < 300) return response;
    const reply = await text(response);
    const isStatus = response.headers['content-type']?.startsWith('application/json');
    const message = isStatus ? (JSON.parse(reply) as { message?: string }).message : reply.trim().slice(0, 300);
    throw new KubeError(`The API server ${this.address} answered ${status}: ${message}`, status);
  }

  private lost(error: unknown): never {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new KubeError(`The API server ${this.address} did not answer: ${message || code}`, undefined, code);
  }
}
