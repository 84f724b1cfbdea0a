import { readYamlDocuments, YamlError } from '@slipway/gotemplate/yaml';

/** Hiding shorter texts would garble every message and protect nothing. */
const shortestSecret = 4;

/** Hides these secrets in a message, however it has quoted or encoded them. */
export function hiding(secrets: string[]): (message: string) => string {
  const spellings = [...new Set(secrets.flatMap(spellingsOf))].sort((a, b) => b.length - a.length);
  return (message) => spellings.reduce((clean, secret) => clean.replaceAll(secret, '(secret)'), message);
}

/** The texts and numbers of `clear` that its masked form lacks. */
export function secretsIn(clear: unknown, masked: unknown): string[] {
  const shown = new Set(scalarsIn(masked));
  return scalarsIn(clear).filter((text) => !shown.has(text));
}

/** The same for a document's text. */
export function secretsInText(clear: string | null | undefined, masked: string | null | undefined): string[] {
  return clear === masked ? [] : secretsIn(valueOf(clear ?? ''), valueOf(masked ?? ''));
}

function valueOf(document: string): unknown {
  try {
    return readYamlDocuments(document).map(({ value }) => value);
  } catch (error) {
    if (error instanceof YamlError) return undefined;
    throw error;
  }
}

function scalarsIn(value: unknown): string[] {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(scalarsIn);
  return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}

function spellingsOf(secret: string): string[] {
  return [secret, ...secret.split('\n').map((line) => line.trim())]
    .filter((text) => text.length >= shortestSecret)
    .flatMap((text) => [
      text,
      JSON.stringify(text).slice(1, -1),
      text.replaceAll("'", "''"),
      Buffer.from(text).toString('base64'),
      new URLSearchParams({ '': text }).toString().slice(1),
    ]);
}
