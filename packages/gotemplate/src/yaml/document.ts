import { EVENT_ID, SCALAR_STYLE, type Event, type ScalarEvent } from 'js-yaml';
import { fromBinary, toValidUtf8 } from '../values/bytes.js';
import { setKey } from '../values/json.js';
import type { YamlError } from './error.js';
import { MAX_CHARACTERS, MAX_DEPTH, type YamlStream } from './events.js';
import { isTimestamp, resolvePlain, scalarText, type Scalar } from './scalars.js';

export interface ReadOptions {
  /** Refuse a key that is set twice, as `UnmarshalStrict` does. Otherwise the last one wins. */
  strict?: boolean;
  /** Give numbers and booleans as the text that they become where Go wants a string: `1.10` as `1.1`. */
  scalarsAsText?: boolean;
}

type Mapping = Map<string, unknown> | Record<string, unknown>;

const MAX_ALIASED_NODES = 1_000_000;
const TAG_PREFIX = /^!!|^!<tag:yaml\.org,2002:|>$/g;
const TAG_ACCEPTS: Record<string, (value: Scalar, text: string) => boolean> = {
  null: (value) => value === null,
  bool: (value) => typeof value === 'boolean',
  int: (value) => typeof value === 'bigint',
  float: (value) => typeof value === 'number' || typeof value === 'bigint',
  timestamp: (_, text) => isTimestamp(text),
};

/** Builds one document from parser events. Each alias gives a fresh copy, as in Go, so results are trees. */
export class DocumentReader {
  private readonly events: Event[];
  private readonly anchors = new Map<string, number>();
  /** An alias keeps its first target, even if the anchor's name is used again later. */
  private readonly targets = new Map<number, number>();
  private depth = 0;
  private aliasDepth = 0;
  private aliasedNodes = 0;
  private aliasedCharacters = 0;

  constructor(
    private readonly stream: YamlStream,
    /** The next event to read. */
    public index: number,
    private readonly mappings: 'objects' | 'maps',
    private readonly options: ReadOptions,
  ) {
    this.events = stream.events;
  }

  node(): unknown {
    const event = this.next();
    switch (event.type) {
      case EVENT_ID.SCALAR:
        return this.jsonScalar(this.scalar(event));
      case EVENT_ID.ALIAS:
        return this.throughAlias(event, () => this.node());
      default: {
        if (++this.depth > MAX_DEPTH) throw this.error(`an alias nests deeper than ${MAX_DEPTH} levels, or in itself`);
        const collection = event.type === EVENT_ID.MAPPING ? this.mapping() : this.sequence();
        this.depth--;
        return collection;
      }
    }
  }

  private next(): Event {
    const event = this.events[this.index++] as Event;
    if (this.aliasDepth > 0) this.countAliased(event);
    else if (event.type !== EVENT_ID.ALIAS && 'anchorStart' in event && event.anchorStart >= 0) {
      this.anchors.set(this.stream.text.slice(event.anchorStart, event.anchorEnd), this.index - 1);
    }
    return event;
  }

  private countAliased(event: Event): void {
    if (event.type === EVENT_ID.SCALAR) this.aliasedCharacters += event.valueEnd - event.valueStart;
    // Go refuses a document of which more than 99% comes from aliases.
    const limit = Math.min(MAX_ALIASED_NODES, Math.max(1000, this.events.length * 99));
    if (++this.aliasedNodes > limit || this.aliasedCharacters > MAX_CHARACTERS) {
      throw this.error('aliases expand to too much data');
    }
  }

  private error(reason: string, index = this.index - 1): YamlError {
    return this.stream.errorAt(this.stream.offsetOf(index), reason);
  }

  /** Steps past the end of a collection, if it is next. */
  private ends(): boolean {
    if (this.events[this.index]?.type !== EVENT_ID.POP) return false;
    this.index++;
    return true;
  }

  private sequence(): unknown[] {
    const items = [];
    while (!this.ends()) items.push(this.node());
    return items;
  }

  private mapping(): Mapping {
    const mapping = this.mappings === 'maps' ? new Map<string, unknown>() : {};
    while (!this.ends()) {
      const at = this.index;
      const key = this.key();
      if (key === '<<' && this.isMerge(at)) this.merge(mapping, at);
      else this.set(mapping, key, this.node(), at);
    }
    return mapping;
  }

  private key(): string {
    const event = this.next();
    if (event.type === EVENT_ID.ALIAS) return this.throughAlias(event, () => this.key());
    if (event.type !== EVENT_ID.SCALAR) {
      throw this.error('a map or list cannot be a key; quote text that starts with { or [');
    }
    const key = this.scalar(event);
    if (key === null) throw this.error('a key cannot be empty or null; quote it');
    return typeof key === 'string' ? key : scalarText(key);
  }

  private set(mapping: Mapping, key: string, value: unknown, at: number): void {
    const isMap = mapping instanceof Map;
    if (this.options.strict && (isMap ? mapping.has(key) : Object.hasOwn(mapping, key))) {
      throw this.error(`the key "${key}" is set twice; remove one`, at);
    }
    if (isMap) mapping.set(key, value);
    else setKey(mapping, key, value);
  }

  private isMerge(at: number): boolean {
    const event = this.events[at];
    if (event?.type !== EVENT_ID.SCALAR) return false;
    return event.tagStart < 0 ? event.style === SCALAR_STYLE.PLAIN : this.tagOf(event) === 'merge';
  }

  /** In Go a merge also overrides the keys written above it. Within a list, the first map wins. */
  private merge(mapping: Mapping, at: number): void {
    const isList = this.events[this.index]?.type === EVENT_ID.SEQUENCE;
    const merged = this.node();
    for (const source of isList ? (merged as unknown[]).reverse() : [merged]) {
      if (typeof source !== 'object' || source === null || Array.isArray(source)) {
        throw this.error('<< merges only a map or a list of maps', at);
      }
      const entries = source instanceof Map ? (source as Map<string, unknown>) : Object.entries(source);
      for (const [key, value] of entries) this.set(mapping, key, value, at);
    }
  }

  private throughAlias<T>(alias: { anchorStart: number; anchorEnd: number }, read: () => T): T {
    const resume = this.index;
    const name = this.stream.text.slice(alias.anchorStart, alias.anchorEnd);
    const target = this.targets.get(resume) ?? this.anchors.get(name);
    if (target === undefined) throw this.error('this alias names no anchor; quote text that starts with *');
    this.targets.set(resume, target);
    this.index = target;
    this.aliasDepth++;
    const value = read();
    this.aliasDepth--;
    this.index = resume;
    return value;
  }

  private tagOf(event: ScalarEvent): string | undefined {
    const tag = this.stream.text.slice(event.tagStart, event.tagEnd);
    const name = tag.replace(TAG_PREFIX, '');
    return name.startsWith('!') ? undefined : name;
  }

  private scalar(event: ScalarEvent): Scalar {
    const text = this.stream.scalarText(event);
    if (event.tagStart < 0) return event.style === SCALAR_STYLE.PLAIN ? resolvePlain(text) : text;
    const tag = this.tagOf(event);
    if (tag === 'binary') return this.binary(text);
    if (tag === undefined || !Object.hasOwn(TAG_ACCEPTS, tag)) return text;
    const value = resolvePlain(text);
    if (!TAG_ACCEPTS[tag]?.(value, text)) throw this.error(`this value is not a valid !!${tag}`);
    return tag === 'float' ? Number(value) : value;
  }

  private binary(text: string): string {
    const base64 = text.replace(/[\r\n]/g, '');
    if (base64.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(base64)) {
      throw this.error('this value is not valid base64, as !!binary requires');
    }
    return toValidUtf8(fromBinary(atob(base64)));
  }

  private jsonScalar(value: Scalar): Scalar {
    if (typeof value === 'string' || value === null) return value;
    if (this.options.scalarsAsText) return scalarText(value);
    if (typeof value === 'number' && !Number.isFinite(value)) {
      throw this.error('infinity and NaN cannot be used as values; quote it to keep it as text');
    }
    return typeof value === 'bigint' ? Number(value) : value;
  }
}
