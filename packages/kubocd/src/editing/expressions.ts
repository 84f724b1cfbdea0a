// KuboCD runs the JSON text of `spec.parameters` as one Go template. Double quotes are escaped in that text, so only
// back-quoted strings work inside an action.
const escapedBraces = '{{`{{`}}';

/** Typed text as it must be written in a parameter to reach the Package unchanged. */
export function escapeText(text: string): string {
  return text.replaceAll('{{', escapedBraces);
}

/** The text that a written parameter stands for. Meaningful unless `isExpression(written)`. */
export function unescapeText(written: string): string {
  return written.replaceAll(escapedBraces, '{{');
}

export function isExpression(written: string): boolean {
  return escapeText(unescapeText(written)) !== written;
}

/** The first character, as `U+007F`, that KuboCD's reader of parameters refuses or alters. */
export function unreadableCharacter(text: string): string | undefined {
  const code = /[\u007f-\u009f\ufeff\ufffe\uffff\p{Cs}]/u.exec(text)?.[0].charCodeAt(0);
  return code === undefined ? undefined : `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
}

const identifier = /^[\p{L}_][\p{L}\p{Nd}_]*$/u;
/** JSON would escape the others, and the escape would become part of the key. */
const quotableKey = /^[^`"\\<>&\p{Cc}\u2028\u2029]*$/u;

/** The expression that reads the Context at `keys`, or undefined if a key cannot be written in one. */
export function contextExpression(keys: readonly string[]): string | undefined {
  if (keys.every((key) => identifier.test(key))) return `{{ ${['.Context', ...keys].join('.')} }}`;
  if (!keys.every((key) => quotableKey.test(key))) return undefined;
  return `{{ index .Context ${keys.map((key) => `\`${key}\``).join(' ')} }}`;
}

/** The Context keys that `written` reads, if it is nothing but such an expression. */
export function contextKeysOf(written: string): string[] | undefined {
  const [, dotted, indexed] =
    /^\{\{\s*(?:\.Context((?:\.[\p{L}\p{Nd}_]+)+)|index \.Context((?: `[^`]*`)+))\s*\}\}$/u.exec(written) ?? [];
  return dotted?.slice(1).split('.') ?? indexed?.slice(2, -1).split('` `');
}
