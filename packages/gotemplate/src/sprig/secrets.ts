// Keys, certificates and salted hashes are placeholders in the shape of the real thing.

import { cbc } from '@noble/ciphers/aes.js';
import { decodeBase64 } from '../encoding/base.js';
import { isIpAddress } from '../encoding/url.js';
import { fn, type Functions } from '../engine/function.js';
import { PLACEHOLDER_MARK, type Run } from '../engine/run.js';
import { formatValue } from '../format/print.js';
import { binaryToBytes, byteLength, bytesToBinary, bytesToString, stringToBytes } from '../values/bytes.js';
import { Struct, type GoType, type List, type Value } from '../values/value.js';
import { markedText } from './random.js';

const CERTIFICATE: GoType = { name: 'sprig.certificate' };
const AUTHORITY = 'struct sprig.certificate';
const KEY_LABELS = new Map(
  Object.entries({
    '': 'RSA PRIVATE KEY',
    rsa: 'RSA PRIVATE KEY',
    dsa: 'DSA PRIVATE KEY',
    ecdsa: 'EC PRIVATE KEY',
    ed25519: 'PRIVATE KEY',
  }),
);
const AES_BLOCK = 16;
const MAX_BCRYPT_BYTES = 72;

function pem(label: string, body: string): string {
  return `-----BEGIN ${label}-----\n${body}\n-----END ${label}-----\n`;
}

function pemLabel(text: string): string | undefined {
  const label = /^-----BEGIN ([A-Z\d ]+)-----/m.exec(text)?.[1];
  return label !== undefined && text.includes(`\n-----END ${label}-----`) ? label : undefined;
}

function privateKey(type: string, run: Run): string {
  const label = KEY_LABELS.get(type);
  return label ? pem(label, markedText('key', 64, run)) : `Unknown type ${type}`;
}

function checkedKey(key: string): string {
  if (!pemLabel(key)?.endsWith('PRIVATE KEY')) throw new Error('parsing private key: no private key in PEM form');
  return key;
}

function certificateOf(certificate: string, key: string): Struct {
  return new Struct(CERTIFICATE, new Map(Object.entries({ Cert: certificate, Key: key })));
}

function generate(name: string, addresses: List, hosts: List, days: number, key: string | undefined, run: Run): Value {
  const isAddress = (each: Value): boolean =>
    typeof each === 'string' && (isIpAddress(each) || each.startsWith(PLACEHOLDER_MARK));
  const badAddress = addresses.find((each) => !isAddress(each));
  if (badAddress !== undefined) throw new Error(`error parsing ip: ${formatValue(badAddress, run)}`);
  const badHost = hosts.find((each) => typeof each !== 'string');
  if (badHost !== undefined)
    throw new Error(`error processing alternate dns name: ${formatValue(badHost, run)} is not a string`);
  const body = markedText('certificate', 64, run, formatValue([name, addresses, hosts, days], run));
  return certificateOf(pem('CERTIFICATE', body), key === undefined ? privateKey('rsa', run) : checkedKey(key));
}

function customCertificate(encodedCertificate: string, encodedKey: string): Value {
  const certificate = decodeBase64(encodedCertificate);
  if (pemLabel(certificate) !== 'CERTIFICATE') throw new Error('unable to decode certificate');
  return certificateOf(certificate, checkedKey(decodeBase64(encodedKey)));
}

/** It does not depend on the password, so that it gives away nothing about it. */
function bcrypt(password: string, run: Run): string {
  if (byteLength(password) <= MAX_BCRYPT_BYTES) return `$2a$10$${markedText('hash', 53, run)}`;
  return `failed to encrypt string with bcrypt: bcrypt: password length exceeds ${MAX_BCRYPT_BYTES} bytes`;
}

function aes(password: string, vector: Uint8Array): ReturnType<typeof cbc> {
  const key = new Uint8Array(32);
  key.set(stringToBytes(password).subarray(0, key.length));
  return cbc(key, vector);
}

/** Real encryption, so `decryptAES` undoes it. Only the random vector at its start is a placeholder. */
function encrypt(password: string, text: string, run: Run): string {
  if (text === '') return '';
  run.spend(text.length);
  const vector = atob(markedText('encrypted', 24, run)).slice(0, AES_BLOCK);
  return btoa(vector + bytesToBinary(aes(password, binaryToBytes(vector)).encrypt(stringToBytes(text))));
}

function decrypt(password: string, encoded: string, run: Run): string {
  if (encoded === '') return '';
  run.spend(200 + encoded.length);
  const bytes = stringToBytes(decodeBase64(encoded));
  if (bytes.length < 2 * AES_BLOCK) throw new Error('the encrypted text is too short');
  return bytesToString(aes(password, bytes.subarray(0, AES_BLOCK)).decrypt(bytes.subarray(AES_BLOCK)));
}

export const secretFunctions: Functions = {
  genPrivateKey: fn(['string'], privateKey),
  genCA: fn(['string', 'int'], (name, days, run) => generate(name, [], [], days, undefined, run)),
  genCAWithKey: fn(['string', 'int', 'string'], (name, days, key, run) => generate(name, [], [], days, key, run)),
  genSelfSignedCert: fn(['string', 'list', 'list', 'int'], (name, addresses, hosts, days, run) =>
    generate(name, addresses, hosts, days, undefined, run),
  ),
  genSelfSignedCertWithKey: fn(['string', 'list', 'list', 'int', 'string'], generate),
  genSignedCert: fn(['string', 'list', 'list', 'int', AUTHORITY], (name, addresses, hosts, days, _, run) =>
    generate(name, addresses, hosts, days, undefined, run),
  ),
  genSignedCertWithKey: fn(
    ['string', 'list', 'list', 'int', AUTHORITY, 'string'],
    (name, addresses, hosts, days, _, key, run) => generate(name, addresses, hosts, days, key, run),
  ),
  buildCustomCert: fn(['string', 'string'], customCertificate),
  bcrypt: fn(['string'], bcrypt),
  htpasswd: fn(['string', 'string'], (user, password, run) =>
    user.includes(':') ? `invalid username: ${user}` : `${user}:${bcrypt(password, run)}`,
  ),
  encryptAES: fn(['string', 'string'], encrypt),
  decryptAES: fn(['string', 'string'], decrypt),
};
