import { isPlainMap, readPath, sameValue, setPath, valueAt, type Path, type Plain } from '@slipway/kubocd/editing';
import { isStandIn, stripSecrets, type SecretRules } from '@slipway/kubocd/plan';

export interface Draft {
  text: string;
  /** The revision that it started from; absent for a new Release. */
  base?: string;
}

/** A draft that may leave the page: each secret in it is a stand-in. */
export interface SafeDraft extends Draft {
  /** The secrets that the draft left as the Release has them, and that can be taken from there again. */
  untouched?: Path[];
}

function leavesOf(value: Plain | undefined, path: Path = []): [Path, Plain][] {
  if (Array.isArray(value)) return value.flatMap((item, index) => leavesOf(item, [...path, index]));
  if (isPlainMap(value)) return Object.entries(value).flatMap(([key, item]) => leavesOf(item, [...path, key]));
  return value === undefined ? [] : [[path, value]];
}

export function standInPaths(document: Plain | undefined): Path[] {
  return leavesOf(document).flatMap(([path, value]) => (typeof value === 'string' && isStandIn(value) ? [path] : []));
}

/** `original` is the document that the draft started from. The draft's text must be readable. */
export function withoutSecrets({ text, base }: Draft, original: Plain | undefined, rules: SecretRules): SafeDraft {
  const safe = stripSecrets(text, rules);
  const document = readPath(text);
  const untouched = standInPaths(readPath(safe)).filter((path) =>
    sameValue(valueAt(document, path), valueAt(original, path)),
  );
  return { text: safe, base, untouched };
}

export function withUntouchedSecrets({ text, base, untouched = [] }: SafeDraft, original: Plain | undefined): Draft {
  const restore = (result: string, path: Path): string => {
    const secret = valueAt(original, path);
    return secret === undefined ? result : setPath(result, path, secret);
  };
  return { text: untouched.reduce(restore, text), base };
}

const prefix = 'slipway.draft ';
const lifetime = 14 * 24 * 3600 * 1000;

interface Stored extends SafeDraft {
  savedAt: number;
}

export function storeDraft(key: string, draft: SafeDraft | undefined): void {
  if (draft) localStorage.setItem(prefix + key, JSON.stringify({ ...draft, savedAt: Date.now() } satisfies Stored));
  else localStorage.removeItem(prefix + key);
}

/** Also forgets the drafts that nobody came back to. */
export function storedDraft(key: string): SafeDraft | undefined {
  const read = (name: string): Stored | undefined =>
    (JSON.parse(localStorage.getItem(name) ?? 'null') as Stored | null) ?? undefined;
  for (const name of Object.keys(localStorage)) {
    if (name.startsWith(prefix) && (read(name)?.savedAt ?? 0) < Date.now() - lifetime) localStorage.removeItem(name);
  }
  return read(prefix + key);
}

/** The part of a link after `#`, which browsers never send to a server. */
export function draftFragment(draft: SafeDraft): string {
  return new URLSearchParams({ draft: JSON.stringify(draft) }).toString();
}

/** Throws on a link that was cut short. */
export function linkedDraft(fragment: string): SafeDraft | undefined {
  const json = new URLSearchParams(fragment.replace(/^#/, '')).get('draft');
  if (json === null) return undefined;
  const draft = JSON.parse(json) as SafeDraft;
  if (typeof draft.text !== 'string') throw new TypeError('The link holds no draft');
  return draft;
}
