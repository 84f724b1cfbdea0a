import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';

export interface TestProvider {
  /** Claims to overwrite in the ID tokens that follow, which are then signed again with the provider's own key. */
  tampering: Record<string, unknown>;
  stop(): Promise<void>;
}

export const oidcClient = { id: 'slipway', secret: 'a-secret-for-tests' };

/** A real OpenID provider at `issuer`. Its sign-in page takes any key of `accounts`, with no password. */
export async function startProvider(
  issuer: string,
  redirectUri: string,
  accounts: Record<string, object>,
): Promise<TestProvider> {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const provider = new Provider(issuer, {
    clients: [{ client_id: oidcClient.id, client_secret: oidcClient.secret, redirect_uris: [redirectUri] }],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    claims: { profile: ['name', 'groups'], email: ['email', 'email_verified'] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ ...accounts[accountId], sub: accountId }) }),
  });

  provider.use(async (context, next) => {
    if (!context.path.startsWith('/interaction/')) {
      await next();
      const body = context.body as { id_token?: string } | undefined;
      if (body?.id_token) body.id_token = tamper(body.id_token);
    } else if (typeof context.query.login === 'string') {
      const accountId = context.query.login;
      const grant = new provider.Grant({ accountId, clientId: oidcClient.id });
      grant.addOIDCScope('openid profile email');
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      context.redirect(await provider.interactionResult(context.req, context.res, result));
    } else {
      context.body = '<!doctype html><form><label>Login <input name="login"></label><button>Continue</button></form>';
    }
  });

  function tamper(token: string): string {
    const [header, payload = ''] = token.split('.');
    const claims = { ...(JSON.parse(Buffer.from(payload, 'base64url').toString()) as object), ...handle.tampering };
    const signed = `${header}.${Buffer.from(JSON.stringify(claims)).toString('base64url')}`;
    return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
  }

  const answer = provider.callback();
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(Number(new URL(issuer).port), '127.0.0.1'), 'listening');
  const handle: TestProvider = {
    tampering: {},
    stop: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return handle;
}
