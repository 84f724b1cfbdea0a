import { z } from 'zod';
import type { Credentials } from './credentials.js';
import { readJson } from './json.js';
import { StoreError } from './store.js';
import type { Call, Reply, Transport } from './transport.js';

export interface AuthOptions {
  /** Asked only once the registry wants a sign-in, and again after a refusal, as some expire. */
  credentials?: () => Promise<Credentials | undefined>;
  /** A token service on another origin that may see the credentials. */
  authOrigin?: string;
}

type Challenge = { scheme: 'basic' } | { scheme: 'bearer'; realm: URL; service?: string };

interface Grant {
  header: Promise<string | undefined>;
  expiresAt: number;
}

const tokenSchema = z.object({
  token: z.string().optional(),
  access_token: z.string().optional(),
  expires_in: z.number().default(60),
});

/** Answers a registry's challenges, and keeps one token for each scope until shortly before it expires. */
export class Authorizer {
  private challenge?: Challenge;
  private readonly grants = new Map<string, Grant>();
  private advice = '';

  constructor(
    private readonly origin: string,
    private readonly transport: Transport,
    private readonly options: AuthOptions,
  ) {}

  /** What would help after a refusal; empty or a sentence with a leading space. */
  get hint(): string {
    return this.advice;
  }

  async send(call: Call, scope: string): Promise<Reply> {
    if (call.url.origin !== this.origin) return this.transport.send(call);
    const used = this.challenge && this.grantFor(scope, this.challenge);
    const reply = await this.sendWith(call, used);
    const challenge = reply.status === 401 && reply.url.origin === this.origin ? challengeOf(reply) : undefined;
    if (!challenge) return reply;
    this.challenge = challenge;
    // Calls that were refused together share the one new token.
    if (this.grants.get(scope) === used) this.grants.delete(scope);
    return this.sendWith(call, this.grantFor(scope, challenge));
  }

  private async sendWith(call: Call, grant: Grant | undefined): Promise<Reply> {
    const authorization = await grant?.header;
    return this.transport.send(authorization ? { ...call, headers: { ...call.headers, authorization } } : call);
  }

  private grantFor(scope: string, challenge: Challenge): Grant {
    const known = this.grants.get(scope);
    if (known && known.expiresAt > Date.now()) return known;
    const grant: Grant = {
      expiresAt: Infinity,
      header: this.signIn(scope, challenge).then(
        ({ header, seconds }) => {
          grant.expiresAt = Date.now() + seconds * 900;
          return header;
        },
        (error: unknown) => {
          grant.expiresAt = 0;
          throw error;
        },
      ),
    };
    this.grants.set(scope, grant);
    return grant;
  }

  private async signIn(scope: string, challenge: Challenge): Promise<{ header?: string; seconds: number }> {
    const credentials = await this.options.credentials?.();
    this.advice = credentials ? '' : ' No credentials are configured for it.';
    if (credentials && 'token' in credentials) return { header: `Bearer ${credentials.token}`, seconds: Infinity };
    if (challenge.scheme === 'basic') return { header: basic(credentials), seconds: Infinity };

    const { realm, service } = challenge;
    const trusted = [this.origin, URL.parse(this.options.authOrigin ?? '')?.origin].includes(realm.origin);
    if (credentials && !trusted) {
      this.advice = ` Its credentials were withheld from its token service; if ${realm.origin} is right, set it as the auth origin.`;
    }
    const reply = await this.transport.send(tokenCall(realm, service, scope, trusted ? credentials : undefined));
    if (reply.status !== 200) {
      const failure = reply.status < 500 && reply.status !== 429 ? 'denied' : 'unavailable';
      throw new StoreError(failure, `${realm.host} gave no token for ${scope} (${reply.status}).${this.advice}`);
    }
    const body = readJson(reply.bytes, tokenSchema, `The token from ${realm.host}`, 'unavailable');
    return { header: `Bearer ${body.token ?? body.access_token ?? ''}`, seconds: body.expires_in };
  }
}

function basic(credentials: Credentials | undefined): string | undefined {
  if (!credentials || !('username' in credentials)) return undefined;
  return `Basic ${Buffer.from(`${credentials.username}:${credentials.password}`).toString('base64')}`;
}

function tokenCall(realm: URL, service: string | undefined, scope: string, credentials?: Credentials): Call {
  const query = { ...(service === undefined ? {} : { service }), scope };
  if (credentials && 'refreshToken' in credentials) {
    const form = {
      ...query,
      grant_type: 'refresh_token',
      refresh_token: credentials.refreshToken,
      client_id: 'slipway',
    };
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    return { url: realm, method: 'POST', headers, body: new URLSearchParams(form).toString() };
  }
  const url = new URL(realm);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  const authorization = basic(credentials);
  return { url, headers: authorization ? { authorization } : {} };
}

function challengeOf({ headers }: Reply): Challenge | undefined {
  const header = String(headers['www-authenticate'] ?? '');
  const bearer = /(?:^|,)\s*bearer\s(.*)/i.exec(header)?.[1];
  if (bearer === undefined) return /(?:^|,)\s*basic\b/i.test(header) ? { scheme: 'basic' } : undefined;
  const parameter = (name: string): string | undefined =>
    new RegExp(`\\b${name}=(?:"([^"]*)"|([^\\s,]+))`, 'i').exec(bearer)?.slice(1).join('');
  const realm = URL.parse(parameter('realm') ?? '');
  return realm ? { scheme: 'bearer', realm, service: parameter('service') } : undefined;
}
