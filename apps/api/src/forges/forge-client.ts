import { readFileSync } from 'node:fs';
import { EnvHttpProxyAgent, fetch, type Response } from 'undici';
import { z } from 'zod';
import { ForgeError } from './forge.js';

export interface ForgeConnection {
  /** The API's URL for one repository. */
  url: string;
  token: string;
  headers?: Record<string, string>;
  caFile?: string;
  timeoutSeconds?: number;
}

const ADVICE: Record<number, string> = {
  401: 'Check the token.',
  403: 'The token needs the right to write pull requests.',
  404: "Check the repository's name, and that the token can see it.",
};

const errorSchema = z.object({
  message: z.unknown().optional(),
  error: z.unknown().optional(),
  errors: z.unknown().optional(),
});

/** JSON calls to a forge's API. */
export class ForgeClient {
  private readonly dispatcher: EnvHttpProxyAgent;
  private pausedUntil = 0;

  constructor(private readonly connection: ForgeConnection) {
    const tls = { ca: connection.caFile && readFileSync(connection.caFile) };
    this.dispatcher = new EnvHttpProxyAgent({ connect: tls, requestTls: tls });
  }

  async call<T>(
    method: 'GET' | 'POST' | 'PUT' | 'PATCH',
    path: string,
    schema: z.ZodType<T>,
    body?: object,
  ): Promise<T> {
    const url = this.connection.url + path;
    if (Date.now() < this.pausedUntil) throw this.rateLimited();
    const { response, text } = await this.send(method, url, body);
    if (this.pauseIfLimited(response)) throw this.rateLimited();

    const json = parseJson(text);
    if (!response.ok) {
      const details = Object.values(errorSchema.safeParse(json).data ?? {}).map((each) =>
        typeof each === 'string' ? each : JSON.stringify(each),
      );
      const cause = details.join(' ').replaceAll(this.connection.token, '***').slice(0, 500) || response.statusText;
      const message = `${method} ${url} answered ${response.status}: ${cause.replace(/\.$/, '')}. ${ADVICE[response.status] ?? ''}`;
      throw new ForgeError(message.trim(), response.status);
    }
    const parsed = schema.safeParse(json);
    if (!parsed.success)
      throw new ForgeError(`${method} ${url} did not answer as this forge's API does. Check git.forge.`);
    return parsed.data;
  }

  private async send(method: string, url: string, body?: object): Promise<{ response: Response; text: string }> {
    const { token, headers, timeoutSeconds = 30 } = this.connection;
    try {
      // fetch drops Authorization when a redirect leaves the origin, which it would not do for a forge's own header.
      const response = await fetch(url, {
        method,
        headers: {
          authorization: `Bearer ${token}`,
          'content-type': 'application/json',
          'user-agent': 'Slipway',
          ...headers,
        },
        body: body && JSON.stringify(body),
        dispatcher: this.dispatcher,
        signal: AbortSignal.timeout(timeoutSeconds * 1000),
      });
      return { response, text: await response.text() };
    } catch (error) {
      const { name, message, cause } = error as Error & { cause?: Error };
      const reason = name === 'TimeoutError' ? `no answer within ${timeoutSeconds} s` : cause?.message || message;
      throw new ForgeError(`Cannot reach ${new URL(url).origin}: ${reason.replaceAll(token, '***')}.`);
    }
  }

  /** GitHub may answer 403 for a rate limit, and may ban a client that keeps calling during one. */
  private pauseIfLimited({ status, headers }: Response): boolean {
    const isSpent = headers.get('x-ratelimit-remaining') === '0';
    if (status !== 429 && !(status === 403 && (isSpent || headers.has('retry-after')))) return false;
    const untilReset = isSpent ? Number(headers.get('x-ratelimit-reset')) - Date.now() / 1000 : 0;
    const seconds = [Number(headers.get('retry-after')), untilReset].find((each) => each > 0) ?? 60;
    this.pausedUntil = Date.now() + Math.min(seconds, 3600) * 1000;
    return true;
  }

  private rateLimited(): ForgeError {
    const seconds = Math.ceil((this.pausedUntil - Date.now()) / 1000);
    return new ForgeError(
      `${new URL(this.connection.url).origin} limits the rate of calls. Try again in ${seconds} s.`,
      429,
    );
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
