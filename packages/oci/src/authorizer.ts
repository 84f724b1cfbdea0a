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

export const catalogScope = 'registry:catalog:*';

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

  /** Learns how to sign in before a call that would not be refused without it, but only answered with less. */
  async greet(): Promise<void> {
    this.challenge ??= this.challengeIn(await this.transport.send({ url: new URL('/v2/', this.origin) }));
  }

  async send(call: Call, scope: string): Promise<Reply> {
    if (call.url.origin !== this.origin) return this.transport.send(call);
    // Harbor answers a stale token with a basic challenge, and no credentials with a bearer one.
    const answered = new Set<Challenge['scheme']>();
    for (;;) {
      const used = this.challenge && this.grantFor(scope, this.challenge);
      const reply = await this.sendWith(call, used);
      const challenge = this.challengeIn(reply);
      if (!challenge || answered.has(challenge.scheme)) return reply;
      answered.add(challenge.scheme);
      this.challenge = challenge;
      // Calls that were refused together share the one new token.
      if (this.grants.get(scope) === used) this.grants.delete(scope);
    }
  }

  private challengeIn(reply: Reply): Challenge | undefined {
    return reply.status === 401 && reply.url.origin === this.origin ? challengeOf(reply) : undefined;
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
    const shown = trusted ? credentials : undefined;
    let reply = await this.transport.send(tokenCall(realm, { service, scope }, shown));
    // Quay knows no scope for the catalog. It lists by who asks, which a token for nothing tells it.
    if (reply.status === 400 && scope === catalogScope) {
      if (!shown) return { seconds: 60 };
      reply = await this.transport.send(tokenCall(realm, { service }, shown));
    }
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

function tokenCall(realm: URL, wanted: { service?: string; scope?: string }, credentials?: Credentials): Call {
  const query = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value));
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
