import { textAt, type JsonObject, type Path } from '../../json.js';

// Names are matched in lower case, with a space between words: `bindPW` is ` bind pw`.
const SECRET_WORD = /(?:passwords?|passwd|passphrase|token|credentials?|htpasswd|apikeys?| pwd| pw| pass| dsn)$/;
const ENCODED = / (?:hash|base64|b64|value|plain|text)$/;
const KEY_KINDS =
  'api|app|auth|ca|client|cookie|crypt|encryption|fernet|hmac|jwt|licen[cs]e|master|private|secret|secret access|session|shared|signing|ssh|storage|account|tls';
const SECRET_KEY = new RegExp(`(?:(?:^| )(?:${KEY_KINDS}) ?keys?| secret key base)$`);
// `passwordSecret` and `existingSecret` name a Kubernetes Secret, whereas `clientSecret` is a value.
const NAMES_A_SECRET =
  /(?: existing | (?:password|credentials?|creds|token|key|tls|ssl|certs?|certificate|ca|pull|config|env|from|external|k8s|kubernetes) secrets?$| secret (?:key )?ref$)/;
const HOLDS_SECRETS = / (?:secrets|passwords|tokens|api keys|string data)$/;

function wordsOf(key: string): string {
  const spaced = key.replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4').replace(/[^A-Za-z\d]+/g, ' ');
  return ` ${spaced.trim().toLowerCase()}`;
}

function namesSecret(words: string): boolean {
  if (NAMES_A_SECRET.test(words) || / (?:proxy|grpc|fastcgi|uwsgi) pass$/.test(words)) return false;
  const name = words.replace(ENCODED, '').replace(/ ?\d+$/, '');
  return SECRET_WORD.test(name) || SECRET_KEY.test(name) || name.endsWith('secret');
}

/** Whether the keys that lead to a value say that it is a secret, rather than a reference to one. */
export function isSecretName(path: Readonly<Path>, siblings?: JsonObject): boolean {
  const [key = '', parent = ''] = path
    .filter((step) => typeof step === 'string')
    .slice(-2)
    .reverse()
    .map(wordsOf);
  // `{ name: DB_PASSWORD, value: … }` and `password: { value: … }`
  if (key === ' value') return namesSecret(wordsOf(textAt(siblings, 'name'))) || namesSecret(parent);
  // `credentialsSecret: { clientSecretKey: … }` and `{ secret: …, key: … }` say where in a Secret to look.
  if (key.endsWith(' key') && NAMES_A_SECRET.test(parent)) return false;
  if (key === ' secret' && siblings?.key !== undefined) return false;
  const inMapOfSecrets = HOLDS_SECRETS.test(parent) && !NAMES_A_SECRET.test(parent) && typeof path.at(-2) === 'string';
  return namesSecret(key) || (inMapOfSecrets && !/ (?:name|namespace|type|path|provider|ref)$/.test(key));
}
