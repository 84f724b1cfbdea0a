const LETTER = /^\p{L}/u;
const DIGITS = /^\p{Nd}*/u;
const ENDS_IN_DIGIT = /\p{Nd}$/u;
/** Zeros at the point of difference count as digits of a longer number only after one that is not zero. */
const ENDS_IN_NUMBER = /[^\P{Nd}0]0*$/u;

function isAsciiLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

function leadingNumber(digits: string, start: bigint): bigint {
  let value = start;
  for (const digit of digits) value = BigInt.asIntN(64, value * 10n + BigInt((digit.codePointAt(0) ?? 0) - 0x30));
  return value;
}

/**
 * go-yaml's order of keys: at the first difference, anything sorts before a letter and numbers sort by value.
 * In v3 a letter comes first where it follows a digit.
 */
export function compareKeys(a: string, b: string, lettersFirstAfterDigit: boolean): number {
  const shared = Math.min(a.length, b.length);
  let at = 0;
  while (at < shared && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  if (at === shared) return a.length - b.length;
  if (isAsciiLetter(a.charCodeAt(at)) && isAsciiLetter(b.charCodeAt(at))) return a.charCodeAt(at) - b.charCodeAt(at);

  if ((a.codePointAt(at - 1) ?? 0) > 0xffff) at--;
  const [prefix, left, right] = [a.slice(0, at), a.slice(at), b.slice(at)];
  const byCodePoint = (left.codePointAt(0) ?? 0) - (right.codePointAt(0) ?? 0);
  const letters = Number(LETTER.test(left)) - Number(LETTER.test(right));
  if (letters !== 0) return lettersFirstAfterDigit && ENDS_IN_DIGIT.test(prefix) ? -letters : letters;
  if (LETTER.test(left)) return byCodePoint;

  const [leftDigits, rightDigits] = [DIGITS.exec(left)?.[0] ?? '', DIGITS.exec(right)?.[0] ?? ''];
  const start = (left[0] === '0' || right[0] === '0') && ENDS_IN_NUMBER.test(prefix) ? 1n : 0n;
  const byValue = Number(leadingNumber(leftDigits, start) - leadingNumber(rightDigits, start));
  return byValue || leftDigits.length - rightDigits.length || byCodePoint;
}
