// Base64 and base32 as Go's standard encodings read them: padding is required and line breaks are skipped.

import { fromBinary, toBinary } from '../values/bytes.js';

const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';

export function encodeBase64(text: string): string {
  return btoa(toBinary(text));
}

/** The offset in `bytes` of what is at `index` once line breaks are left out. */
function offsetWithBreaks(bytes: string, index: number): number {
  let at = 0;
  for (let seen = 0; at < bytes.length; at++) if (bytes[at] !== '\n' && bytes[at] !== '\r' && seen++ === index) break;
  return at;
}

function base64Fault(bytes: string, packed: string): number | undefined {
  const end = packed.search(/[^A-Za-z\d+/]|$/);
  const pending = end % 4;
  if (end === packed.length) return pending === 0 ? undefined : bytes.length - pending;
  if (packed[end] !== '=' || pending < 2) return offsetWithBreaks(bytes, end);
  if (pending === 2 && packed[end + 1] !== '=') {
    return end + 1 === packed.length ? bytes.length : offsetWithBreaks(bytes, end + 1) - 1;
  }
  const after = end + 4 - pending;
  return after === packed.length ? undefined : offsetWithBreaks(bytes, after);
}

export function decodeBase64(text: string): string {
  const bytes = toBinary(text);
  const packed = bytes.replace(/[\r\n]/g, '');
  const fault = base64Fault(bytes, packed);
  if (fault !== undefined) throw new Error(`illegal base64 data at input byte ${fault}`);
  return fromBinary(atob(packed));
}

function regrouped(digits: number[], fromBits: number, toBits: number): number[] {
  const bits = digits.map((digit) => digit.toString(2).padStart(fromBits, '0')).join('');
  const groups = bits.match(new RegExp(`.{1,${toBits}}`, 'g')) ?? [];
  return groups.map((group) => parseInt(group.padEnd(toBits, '0'), 2));
}

export function encodeBase32(text: string): string {
  const bytes = Array.from(toBinary(text), (byte) => byte.charCodeAt(0));
  const letters = regrouped(bytes, 8, 5).map((digit) => BASE32[digit]);
  return letters.join('').padEnd(Math.ceil(letters.length / 8) * 8, '=');
}

function base32Fault(packed: string, end: number): number | undefined {
  const pending = end % 8;
  if (end === packed.length) return pending === 0 ? undefined : end - pending;
  if (packed[end] !== '=' || pending < 2 || packed.length - end > 8) return end;
  const padding = packed.slice(end, end + 8 - pending);
  if (padding.length < 8 - pending) return packed.length;
  if (/[^=]/.test(padding)) return end + padding.search(/[^=]/) - 1;
  return pending === 3 || pending === 6 ? end : undefined;
}

export function decodeBase32(text: string): string {
  const packed = toBinary(text).replace(/[\r\n]/g, '');
  const end = packed.search(/[^A-Z2-7]|$/);
  const fault = base32Fault(packed, end);
  if (fault !== undefined) throw new Error(`illegal base32 data at input byte ${fault}`);
  const digits = Array.from(packed.slice(0, end), (letter) => BASE32.indexOf(letter));
  const bytes = regrouped(digits, 5, 8).slice(0, Math.floor((end * 5) / 8));
  return fromBinary(bytes.map((byte) => String.fromCharCode(byte)).join(''));
}
