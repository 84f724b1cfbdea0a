import { Injectable } from '@nestjs/common';
import * as client from 'openid-client';
import { z } from 'zod';
import { Database } from '../database/database.js';
import { Problem } from '../http/problem.js';
import type { SettingsFile } from '../settings/schema.js';
import { Settings } from '../settings/settings.js';
import { administrator, People, type Profile } from './people.js';

/** What ties the provider's answer to the browser that asked. It travels in a cookie, so any replica can finish. */
export const attemptSchema = z.object({
  state: z.string(),
  nonce: z.string(),
  verifier: z.string(),
  returnTo: z.string(),
});
export type Attempt = z.infer<typeof attemptSchema>;

const optionalText = z.string().min(1).optional().catch(undefined);
const claimsSchema = z.object({
  sub: z.string().regex(/\S/, 'the subject is empty'),
  name: optionalText,
  preferred_username: optionalText,
  email: optionalText,
  email_verified: z.boolean().catch(false),
});
const groupsSchema = z.union([z.array(z.string()), z.string().transform((group) => [group])]).catch([]);

type OidcSettings = NonNullable<SettingsFile['oidc']>;

/** Single sign-on: the authorization code flow with PKCE. */
@Injectable()
export class Oidc {
  private discovered?: Promise<client.Configuration>;

  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly people: People,
  ) {}

  async begin(callback: URL, returnTo: string): Promise<{ url: URL; attempt: Attempt }> {
    const attempt = {
      state: client.randomState(),
      nonce: client.randomNonce(),
      verifier: client.randomPKCECodeVerifier(),
      returnTo,
    };
    const url = client.buildAuthorizationUrl(await this.provider(), {
      redirect_uri: callback.href,
      scope: this.options.scopes.join(' '),
      state: attempt.state,
      nonce: attempt.nonce,
      code_challenge: await client.calculatePKCECodeChallenge(attempt.verifier),
      code_challenge_method: 'S256',
    });
    return { url, attempt };
  }

  /** `answer` is the callback's whole URL. Throws unless issuer, audience, state, nonce and signature all hold. */
  async finish(answer: URL, { state, nonce, verifier }: Attempt): Promise<Profile> {
    const provider = await this.provider();
    const { groupsClaim } = this.options;
    const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier, idTokenExpected: true };
    const tokens = await client.authorizationCodeGrant(provider, answer, checks);
    let claims: Record<string, unknown> = tokens.claims() ?? {};
    const { sub } = claimsSchema.parse(claims);
    // In this flow a provider may keep the profile out of the ID token.
    if (!(groupsClaim in claims && 'email' in claims) && provider.serverMetadata().userinfo_endpoint) {
      claims = { ...(await client.fetchUserInfo(provider, tokens.access_token, sub)), ...claims };
    }
    if ([administrator, ...this.people.local()].some(({ id }) => id === sub)) {
      throw new Error(`The subject ${sub} is the id of a user who signs in by link`);
    }

    const { name, preferred_username: login, email = null, email_verified: emailVerified } = claimsSchema.parse(claims);
    const groups = groupsSchema.parse(claims[groupsClaim]);
    const account = {
      id: sub,
      name: name ?? login ?? email ?? sub,
      email,
      emailVerified,
      groups,
      signedInAt: new Date(),
    };
    return this.database.account.upsert({ where: { id: sub }, create: account, update: account });
  }

  private get options(): OidcSettings {
    if (!this.settings.file.oidc) throw new Problem(404, 'Single sign-on is not configured.');
    return this.settings.file.oidc;
  }

  private provider(): Promise<client.Configuration> {
    this.discovered ??= discoverProvider(this.options).catch((error: unknown) => {
      this.discovered = undefined;
      throw error;
    });
    return this.discovered;
  }
}

export async function discoverProvider({
  issuer,
  clientId,
  clientSecret,
}: OidcSettings): Promise<client.Configuration> {
  const authenticate: client.ClientAuth = (server, ...request) => {
    // RFC 8414: a provider that lists no method takes client_secret_basic.
    const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    const method = takesPost ? client.ClientSecretPost(clientSecret) : client.ClientSecretBasic(clientSecret);
    return method(server, ...request);
  };
  const execute = [
    client.enableNonRepudiationChecks,
    ...(issuer.startsWith('http:') ? [client.allowInsecureRequests] : []),
  ];
  return client.discovery(new URL(issuer), clientId, undefined, clientSecret ? authenticate : client.None(), {
    execute,
    timeout: 10,
  });
}
