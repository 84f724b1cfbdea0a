import {
  baseName,
  byteList,
  bytesText,
  encodeBase64,
  fn,
  stringList,
  TypedDict,
  type Dict,
  type GoType,
  type List,
  type Run,
  type Value,
} from '@slipway/gotemplate';
import { writeYamlValue } from '@slipway/gotemplate/yaml';
import type { Files } from '../archive/read.js';
import { textOf } from '../chart/load.js';
import { globPattern } from '../chart/wildcards.js';
import { oncePer } from '../once.js';

const FILES: GoType = {
  name: 'engine.files',
  zero: byteList(null),
  methods: {
    Get: fn(['any', 'string'], (files, path) => read(files as Dict, path) ?? ''),
    GetBytes: fn(['any', 'string'], (files, path) => (files as Dict).get(path) ?? byteList(new Uint8Array())),
    Glob: fn(['any', 'string'], (files, pattern, run) => glob(files as Dict, pattern, run)),
    Lines: fn(['any', 'string'], (files, path, run) => lines(files as Dict, path, run)),
    AsConfig: fn(['any'], (files, run) => byBaseName(files as Dict, run, (text) => text)),
    AsSecrets: fn(['any'], (files, run) => byBaseName(files as Dict, run, encodeBase64)),
  },
};

const bytesOf = oncePer<Uint8Array, List>(byteList);

/** `.Files`. A Go byte slice is costly here and rarely wanted, so a file becomes one only when it is asked for. */
export class ChartFiles extends TypedDict {
  constructor(readonly contents: Files) {
    super(
      FILES,
      [...contents.keys()].map((path) => [path, null]),
    );
  }

  override get(path: string): Value | undefined {
    const data = this.contents.get(path);
    return data && bytesOf(data);
  }

  override *entries(): MapIterator<[string, Value]> {
    for (const [path, data] of this.contents) yield [path, bytesOf(data)];
  }

  override *values(): MapIterator<Value> {
    for (const data of this.contents.values()) yield bytesOf(data);
  }

  override forEach(visit: (bytes: Value, path: string, files: Dict) => void): void {
    for (const [path, bytes] of this) visit(bytes, path, this);
  }

  override [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries();
  }
}

/** After `deepCopy` the files are an ordinary map of the same Go type. */
function read(files: Dict, path: string): string | undefined {
  if (!files.has(path)) return undefined;
  const data = files instanceof ChartFiles ? files.contents.get(path) : undefined;
  return data ? textOf(data) : bytesText(files.get(path) as List);
}

function glob(files: Dict, pattern: string, run: Run): Dict {
  run.spend(files.size);
  // Helm gives every file for a malformed pattern.
  const test = globPattern(pattern) ?? ((): boolean => true);
  const matching = <Content>(entries: Iterable<[string, Content]>): [string, Content][] =>
    [...entries].filter(([path]) => test(path));
  return files instanceof ChartFiles
    ? new ChartFiles(new Map(matching(files.contents)))
    : new TypedDict(FILES, matching(files));
}

function lines(files: Dict, path: string, run: Run): List {
  const text = read(files, path);
  if (text === undefined) return stringList([]);
  if (text === '') throw new Error(`Helm cannot read the lines of the empty file ${path}`);
  run.allocate(text.length);
  return stringList((text.endsWith('\n') ? text.slice(0, -1) : text).split('\n'));
}

function byBaseName(files: Dict, run: Run, encode: (text: string) => string): string {
  const named: Dict = new Map();
  for (const path of files.keys()) named.set(baseName(path), encode(read(files, path) ?? ''));
  run.weigh(named);
  return writeYamlValue(named).slice(0, -1);
}
