// A Go string is bytes. Valid UTF-8 is held as ordinary text, and each other byte as the lone surrogate
// U+DC00 + byte, which no valid text contains. So common strings cost nothing and no byte is ever lost.

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const NOT_ASCII = /[^\0-\x7f]/;
const STRAY_BYTE = /[\udc80-\udcff]/u;
const STRAY_BYTES = /[\udc80-\udcff]/gu;
const UTF8_SEQUENCE_OR_STRAY_BYTE =
  /((?:[\xc2-\xdf]|\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf])[\x80-\xbf])|[\x80-\xff]/g;

export function isAscii(text: string): boolean {
  return !NOT_ASCII.test(text);
}

export function isValidUtf8(text: string): boolean {
  return !STRAY_BYTE.test(text);
}

/** The text as Go reads it rune by rune: each byte that is not UTF-8 becomes U+FFFD. */
export function toValidUtf8(text: string): string {
  return isValidUtf8(text) ? text : rejoined(text).replace(STRAY_BYTES, '\ufffd');
}

/** One character for each byte, so that JavaScript's string methods count and cut as Go does. */
export function toBinary(text: string): string {
  if (isAscii(text)) return text;
  // A stray byte is the low half of its code unit.
  return text.replace(/([\udc80-\udcff]{1,4096})|[^\udc80-\udcff]{1,4096}/gu, (run, strays?: string) =>
    bytesToBinary(strays ? binaryToBytes(strays) : encoder.encode(run)),
  );
}

export function bytesToBinary(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + 8192)) as string;
  }
  return binary;
}

export function fromBinary(binary: string): string {
  return isAscii(binary) ? binary : bytesToString(binaryToBytes(binary));
}

function decodeKeepingStrayBytes(binary: string): string {
  return binary.replace(UTF8_SEQUENCE_OR_STRAY_BYTE, (match, sequence?: string) =>
    sequence ? decoder.decode(binaryToBytes(sequence)) : String.fromCharCode(0xdc00 + match.charCodeAt(0)),
  );
}

export function binaryToBytes(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export function stringToBytes(text: string): Uint8Array {
  return isValidUtf8(text) ? encoder.encode(text) : binaryToBytes(toBinary(text));
}

export function bytesToString(bytes: Uint8Array): string {
  const text = decoder.decode(bytes);
  return text.includes('\ufffd') ? decodeKeepingStrayBytes(bytesToBinary(bytes)) : text;
}

/** Texts that were cut inside a rune may make a whole one again when they are put together. */
export function rejoined(text: string): string {
  return isValidUtf8(text) ? text : fromBinary(toBinary(text));
}

export function byteLength(text: string): number {
  return isAscii(text) ? text.length : stringToBytes(text).length;
}

/** Go's order of strings, by bytes. It differs from JavaScript's only where surrogates are involved. */
export function compareStrings(a: string, b: string): number {
  if (a === b) return 0;
  if (isAscii(a) || isAscii(b)) return a < b ? -1 : 1;
  const [left, right] = [toBinary(a), toBinary(b)];
  return left === right ? 0 : left < right ? -1 : 1;
}

/** Sorts in place, in Go's order. */
export function sortStrings(texts: string[]): string[] {
  return texts.every(isAscii) ? texts.sort() : texts.sort(compareStrings);
}

export function sortedKeys(dict: ReadonlyMap<string, unknown>): string[] {
  return sortStrings([...dict.keys()]);
}
