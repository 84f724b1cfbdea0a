import { hmac } from '@noble/hashes/hmac.js';
import { sha1 } from '@noble/hashes/legacy.js';
import { scrypt } from '@noble/hashes/scrypt.js';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import type { Budget } from '../engine/budget.js';
import { fn, type Functions, type TemplateFunction } from '../engine/function.js';
import { stringToBytes } from '../values/bytes.js';

// The Master Password algorithm, version 3: its scope, templates and character classes.
const SCOPE = 'com.lyndir.masterpassword';
const TEMPLATES = new Map(
  Object.entries({
    maximum: 'anoxxxxxxxxxxxxxxxxx axxxxxxxxxxxxxxxxxno',
    long: [
      'Cvcv Cvcv Cvcv',
      'Cvcc Cvcv Cvcv',
      'Cvcv Cvcc Cvcv',
      'Cvcv Cvcv Cvcc',
      'Cvcc Cvcc Cvcv',
      'Cvcv Cvcc Cvcc',
      'Cvcc Cvcv Cvcc',
    ]
      .map((syllables) => syllables.split(' '))
      .map(([a, b, c]) => `${a}no${b}${c} ${a}${b}no${c} ${a}${b}${c}no`)
      .join(' '),
    medium: 'CvcnoCvc CvcCvcno',
    short: 'Cvcn',
    basic: 'aaanaaan aannaaan aaannaaa',
    pin: 'nnnn',
  }),
);
const LETTERS = 'AEIOUaeiouBCDFGHJKLMNPQRSTVWXYZbcdfghjklmnpqrstvwxyz';
const CLASSES: Record<string, string> = {
  C: 'BCDFGHJKLMNPQRSTVWXYZ',
  v: 'aeiou',
  c: 'bcdfghjklmnpqrstvwxyz',
  a: LETTERS,
  n: '0123456789',
  o: "@&%?,=[]_:-+*$#!'^~;()/.",
  x: `${LETTERS}0123456789!@#$%^&*()`,
};
const SCRYPT_STEPS = 1_000_000;

function bigEndian(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

function scoped(text: string): Uint8Array {
  const bytes = stringToBytes(text);
  return concatBytes(stringToBytes(SCOPE), bigEndian(bytes.length), bytes);
}

function derivePassword(
  counter: number,
  type: string,
  password: string,
  user: string,
  site: string,
  budget: Budget,
): string {
  const templates = TEMPLATES.get(type)?.split(' ');
  if (!templates) return `cannot find password template ${type}`;
  budget.spend(SCRYPT_STEPS);
  const key = scrypt(stringToBytes(password), scoped(user), { N: 32768, r: 8, p: 2, dkLen: 64 });
  const seed = hmac(sha256, key, concatBytes(scoped(site), bigEndian(counter)));
  const choose = (choices: ArrayLike<string> = '', at: number): string =>
    choices[(seed[at] ?? 0) % choices.length] ?? '';
  return choose(templates, 0).replace(/./g, (letter, at: number) => choose(CLASSES[letter], at + 1));
}

function adler32(bytes: Uint8Array): string {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return String(high * 65_536 + low);
}

function summing(sum: (bytes: Uint8Array) => string): TemplateFunction {
  return fn(['string'], (text, run) => {
    run.spend(100 + (text.length >> 2));
    return sum(stringToBytes(text));
  });
}

export const hashFunctions: Functions = {
  sha1sum: summing((bytes) => bytesToHex(sha1(bytes))),
  sha256sum: summing((bytes) => bytesToHex(sha256(bytes))),
  sha512sum: summing((bytes) => bytesToHex(sha512(bytes))),
  adler32sum: summing(adler32),
  derivePassword: fn(['uint32', 'string', 'string', 'string', 'string'], derivePassword),
};
