import { isAlias, isMap, isSeq, visit } from 'yaml';
import type { Alias, ParsedNode } from 'yaml';
import { isMerge, ParsedText, YamlTextError } from './read.js';
import { Splicer } from './splice.js';
import type { Collection } from './splice.js';
import { isPlainMap, sameValue, valueAt, withValueAt } from './value.js';
import type { Path, Plain, PlainMap } from './value.js';
import { writeDocument, writeInline } from './write.js';

/**
 * Sets `path` in one document's text. Maps on the way are created. A map or list is compared with what is there, and
 * only the parts that differ are written. Aliases of an edited anchor follow it, as their author meant.
 */
export function setPath(text: string, path: Path, value: Plain): string {
  return edit(text, (parsed) => update(parsed, path, value));
}

/** Removes `path`, and then the maps that this leaves empty, apart from those within the first `keep` steps. */
export function removePath(text: string, path: Path, keep = path.length): string {
  return edit(text, (parsed) => {
    if (valueAt(parsed.value, path) === undefined) return parsed;
    let top = path;
    while (top.length - 1 > keep && typeof top.at(-2) === 'string' && typeof top.at(-1) === 'string') {
      if (Object.keys(valueAt(parsed.value, top.slice(0, -1)) ?? {}).length > 1) break;
      top = top.slice(0, -1);
    }
    return remove(parsed, top);
  });
}

/** Splicing works on whole lines, so a byte-order mark and a missing last newline are set aside meanwhile. */
function edit(text: string, change: (parsed: ParsedText) => ParsedText): string {
  const mark = text.startsWith('\ufeff') ? '\ufeff' : '';
  const body = text.slice(mark.length);
  if (body === '' || body.endsWith('\n')) return mark + change(new ParsedText(body)).text;
  const result = change(new ParsedText(body + (body.includes('\r\n') ? '\r\n' : '\n')));
  const trimmed = result.text.replace(/\r?\n$/, '');
  return mark + (sameValue(new ParsedText(trimmed).value, result.value) ? trimmed : result.text);
}

function update(parsed: ParsedText, path: Path, value: Plain): ParsedText {
  const old = valueAt(parsed.value, path);
  if (sameValue(old, value)) return parsed;
  const nodes = parsed.nodesAlong(path);
  const node = nodes.at(-1);
  const reached = path.slice(0, Math.max(nodes.length - 1, 0));
  const [step, ...rest] = path.slice(reached.length);
  if (step === undefined) {
    if (isMap(node) && isPlainMap(old) && isPlainMap(value) && sharesKeys(old, value))
      return updateMap(parsed, path, old, value);
    if (isSeq(node) && Array.isArray(old) && Array.isArray(value) && old.length > 0 && value.length > 0) {
      return updateList(parsed, path, old, value);
    }
    return replace(parsed, path, value);
  }
  const whole = withValueAt(valueAt(parsed.value, reached), [step, ...rest], value) ?? null;
  const child = valueAt(whole, [step]);
  if (child === undefined) throw new RangeError(`The list at ${reached.join('.')} has no position ${step}`);
  if (!(typeof step === 'number' ? isSeq(node) : isMap(node))) return replace(parsed, reached, whole);
  return insert(parsed, reached, step, child);
}

function sharesKeys(old: PlainMap, value: PlainMap): boolean {
  return Object.keys(old).length > 0 && Object.keys(value).length > 0;
}

function updateMap(parsed: ParsedText, path: Path, old: PlainMap, value: PlainMap): ParsedText {
  let result = parsed;
  const gone = Object.keys(old).filter((key) => !Object.hasOwn(value, key));
  const added = Object.keys(value).filter((key) => !Object.hasOwn(old, key));
  if (gone.length === 1 && added.length === 1) result = rename(result, path, gone[0] ?? '', added[0] ?? '');
  for (const [key, item] of Object.entries(value)) result = update(result, [...path, key], item);
  for (const key of gone)
    if (valueAt(result.value, [...path, key]) !== undefined) result = remove(result, [...path, key]);
  return result;
}

/** A renamed key keeps its place and its comments. */
function rename(parsed: ParsedText, path: Path, from: string, to: string): ParsedText {
  const map = parsed.nodesAlong(path).at(-1);
  const key = isMap(map) && map.items.find((entry) => !isMerge(entry) && parsed.keyOf(entry) === from)?.key;
  if (!key || key.anchor || key.tag || key.range[0] === key.range[1]) return parsed;
  return new ParsedText(parsed.text.slice(0, key.range[0]) + writeInline(to) + parsed.text.slice(key.range[1]));
}

function updateList(parsed: ParsedText, path: Path, old: Plain[], value: Plain[]): ParsedText {
  let sameAtEnd = 0;
  const shorter = Math.min(old.length, value.length);
  while (sameAtEnd < shorter && sameValue(old.at(-1 - sameAtEnd), value.at(-1 - sameAtEnd))) sameAtEnd++;
  let result = parsed;
  const paired = shorter - sameAtEnd;
  for (const [i, item] of value.slice(0, value.length - sameAtEnd).entries()) {
    result = i < paired ? update(result, [...path, i], item) : insert(result, path, i, item);
  }
  for (let extra = old.length - value.length; extra > 0; extra--) result = remove(result, [...path, paired]);
  return result;
}

function insert(parsed: ParsedText, path: Path, step: string | number, value: Plain): ParsedText {
  const parent = parsed.nodesAlong(path).at(-1) as Collection;
  if (parent.items.length === 0) return replace(parsed, path, withValueAt(undefined, [step], value) ?? null);
  const written = isMap(parent) ? indexOf(parsed, parent, step) : -1;
  return attempt(parsed, parent, [...path, step], value, (splicer) => {
    if (written >= 0) return splicer.replace(written, value);
    return typeof step === 'number'
      ? splicer.insert(step, undefined, value)
      : splicer.insert(parent.items.length, step, value);
  });
}

function replace(source: ParsedText, path: Path, value: Plain): ParsedText {
  const step = path.at(-1);
  if (step === undefined) return replaceRoot(source, value);
  const parsed = expandAliases(source, source.nodesAlong(path).at(-1), false);
  const parent = parsed.nodesAlong(path).at(-2) as Collection;
  // A merge written after a key overrides it, so the key moves below the merge.
  const index = indexOf(parsed, parent, step);
  if (isMap(parent) && parent.items.slice(index).some((entry) => isMerge(entry) && merges(parsed, entry.value, step))) {
    const without = expandAliases(parsed, parsed.nodesAlong(path).at(-1), true);
    const map = without.nodesAlong(path).at(-2) as Collection;
    return update(new ParsedText(new Splicer(without.text, map, 'block').remove(index)), path, value);
  }
  return attempt(parsed, parent, path, value, (splicer) => splicer.replace(index, value));
}

function replaceRoot({ text, root }: ParsedText, value: Plain): ParsedText {
  const written = text.includes('\r\n') ? writeDocument(value).replaceAll('\n', '\r\n') : writeDocument(value);
  const isEmpty = !root || root.range[0] === root.range[1];
  return new ParsedText(isEmpty ? text + written : text.slice(0, root.range[0]).replace(/^--- +$/m, '---\n') + written);
}

function remove(source: ParsedText, path: Path): ParsedText {
  const [above, step = ''] = [path.slice(0, -1), path.at(-1)];
  const nodes = source.nodesAlong(path);
  const parent = nodes[above.length];
  const isInherited =
    isMap(parent) && parent.items.some((entry) => isMerge(entry) && merges(source, entry.value, step));
  if (!(isMap(parent) || isSeq(parent)) || parent.items.length === 1 || isInherited) {
    const rest = withValueAt(valueAt(source.value, above), [step], undefined) ?? null;
    return parent ? replace(source, above, rest) : update(source, above, rest);
  }
  const parsed = expandAliases(source, nodes[path.length], true);
  const collection = parsed.nodesAlong(above).at(-1) as Collection;
  return new ParsedText(new Splicer(parsed.text, collection, 'block').remove(indexOf(parsed, collection, step)));
}

function merges(parsed: ParsedText, merged: ParsedNode | null, key: string | number): boolean {
  return [parsed.valueOf(merged)].flat().some((map) => valueAt(map, [key]) !== undefined);
}

function indexOf(parsed: ParsedText, parent: Collection, step: string | number): number {
  return isMap(parent)
    ? parent.items.findIndex((entry) => !isMerge(entry) && parsed.keyOf(entry) === step)
    : Number(step);
}

/** Block style reads best, but a block scalar swallows a deeply indented comment below it. One line always works. */
function attempt(
  parsed: ParsedText,
  parent: Collection,
  path: Path,
  value: Plain,
  change: (splicer: Splicer) => string,
): ParsedText {
  try {
    const result = new ParsedText(change(new Splicer(parsed.text, parent, 'block')));
    if (sameValue(valueAt(result.value, path), value)) return result;
  } catch (error) {
    if (!(error instanceof YamlTextError)) throw error;
  }
  return new ParsedText(change(new Splicer(parsed.text, parent, 'inline')));
}

/** Before anchors inside `node` disappear, their aliases elsewhere are written out, so that those values stay. */
function expandAliases(parsed: ParsedText, node: ParsedNode | undefined, withOwnAnchor: boolean): ParsedText {
  if (!node || !parsed.root || !parsed.text.includes('*')) return parsed;
  const doomed = new Set<string>();
  const aliases: Alias.Parsed[] = [];
  visit(parsed.root, {
    Node(_, found, ancestors) {
      const isInside = found === node || ancestors.includes(node);
      if (isAlias(found)) {
        if (!isInside && doomed.has(found.source)) aliases.unshift(found as Alias.Parsed);
      } else if (found.anchor) {
        if (isInside && (found !== node || withOwnAnchor)) doomed.add(found.anchor);
        else doomed.delete(found.anchor);
      }
    },
  });
  if (aliases.length === 0) return parsed;
  const expand = (text: string, alias: Alias.Parsed): string =>
    text.slice(0, alias.range[0]) + writeInline(parsed.valueOf(alias)) + text.slice(alias.range[1]);
  return new ParsedText(aliases.reduce(expand, parsed.text));
}
