import { isUtf8 } from 'node:buffer';
import { setImmediate as breathe } from 'node:timers/promises';
import { type ParsedFile, parseFile, unreadableFile } from '@slipway/kubocd/gitops';
import type { Cache, TreeEntry } from './cache.js';

const MAX_FILE_BYTES = 10 * 1024 * 1024;
const BYTES_A_READ = 32 * 1024 * 1024;
/** Parsing gives way to waiting requests this often. */
const SLICE_MS = 15;

const LINK = unreadableFile('It is a symbolic link, which Slipway does not follow.');
const SUBMODULE = unreadableFile('It is a submodule, which Slipway does not read.');
const TOO_LARGE = unreadableFile('It is larger than 10 MB, so Slipway does not read it.');
const NOT_UTF8 = unreadableFile('It is not UTF-8 text. Save it as UTF-8.');

export function isRegularFile({ mode }: TreeEntry): boolean {
  return mode.startsWith('100');
}

/** Parsed files by blob id, so that a file is read and parsed once however many commits keep it. */
export class Blobs {
  constructor(
    private readonly cache: Cache,
    private readonly parsed = new Map<string, ParsedFile>(),
  ) {}

  /** A copy that forgets whatever these entries don't use. */
  keeping(entries: Iterable<TreeEntry>): Blobs {
    const kept = new Map<string, ParsedFile>();
    for (const { id } of entries) {
      const file = this.parsed.get(id);
      if (file) kept.set(id, file);
    }
    return new Blobs(this.cache, kept);
  }

  add(id: string, file: ParsedFile): void {
    if (!this.parsed.has(id)) this.parsed.set(id, file);
  }

  /** The entry must have been loaded. */
  get(entry: TreeEntry): ParsedFile {
    if (!isRegularFile(entry)) return entry.mode === '120000' ? LINK : SUBMODULE;
    return this.parsed.get(entry.id) ?? TOO_LARGE;
  }

  async load(entries: TreeEntry[]): Promise<void> {
    const ids = [
      ...new Set(entries.filter((each) => isRegularFile(each) && !this.parsed.has(each.id)).map(({ id }) => id)),
    ];
    if (ids.length === 0) return;
    const sizes = await this.cache.sizesOf(ids);
    let batch: string[] = [];
    let bytes = 0;
    for (const [index, id] of ids.entries()) {
      const size = sizes[index] ?? 0;
      if (size > MAX_FILE_BYTES) {
        this.add(id, TOO_LARGE);
        continue;
      }
      batch.push(id);
      bytes += size || 0;
      if (bytes < BYTES_A_READ) continue;
      await this.parse(batch);
      [batch, bytes] = [[], 0];
    }
    if (batch.length > 0) await this.parse(batch);
  }

  private async parse(ids: string[]): Promise<void> {
    const contents = await this.cache.contentsOf(ids);
    let sliceStart = performance.now();
    for (const [index, content] of contents.entries()) {
      this.add(ids[index] ?? '', isUtf8(content) ? parseFile(content.toString()) : NOT_UTF8);
      if (performance.now() - sliceStart < SLICE_MS) continue;
      await breathe();
      sliceStart = performance.now();
    }
  }
}
