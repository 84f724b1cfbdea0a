import { formatFloat } from '../format/floats.js';
import { byteLength, isAscii, toValidUtf8 } from '../values/bytes.js';
import { fromJson, marshalled, type Json } from '../values/json.js';
import { isNilCollection, Struct, type Dict, type Value } from '../values/value.js';
import { YamlError } from './error.js';
import { describeControl, findControl } from './events.js';
import { compareKeys } from './key-order.js';
import { floatText } from './scalars.js';
import { hasBreak, writeText } from './write-text.js';

interface Dialect {
  /** go-yaml v3 indents lists under their key, folds no line and orders keys a little differently. */
  v3: boolean;
  keepsOrder?: boolean;
  /** Go leaves the key `<<` bare, which reads back as a merge. */
  quotesMergeKey?: boolean;
  number(value: number): string;
  text(value: string): string;
}

/** sigs.k8s.io/yaml goes through JSON, where a whole number has no fraction and so comes back as an integer. */
function numberThroughJson(value: number): string {
  if (!Number.isFinite(value)) throw new YamlError(`json: unsupported value: ${formatFloat(value)}`);
  return Number.isInteger(value) && value > -(2 ** 63) && value < 2 ** 64 ? String(value) : floatText(value);
}

/** That JSON is read as YAML, so the characters that JSON leaves unescaped are refused or folded. */
function textThroughJson(value: string): string {
  if (isAscii(value) && !value.includes('\x7f')) return value;
  const text = toValidUtf8(value);
  const control = findControl(text.replace(/[^ -\u{10ffff}]/gu, ''));
  if (control !== undefined) throw new YamlError(describeControl(control));
  return text.replace(/[ \x85]+/g, (run) => {
    const breaks = run.replaceAll(' ', '').length;
    return breaks === 0 ? run : '\n'.repeat(breaks - 1) || ' ';
  });
}

const SIGS: Dialect = { v3: false, number: numberThroughJson, text: textThroughJson };
const LOSSLESS: Dialect = { v3: false, number: numberThroughJson, text: (value) => value, quotesMergeKey: true };
const V3: Dialect = { v3: true, number: floatText, text: toValidUtf8 };

const LINE_WIDTH = 80;
const LONGEST_SIMPLE_KEY = 128;

class Writer {
  output = '';

  constructor(private readonly dialect: Dialect) {}

  /** Writes a value and ends its line. `indent` is that of its parent's entries plus two. */
  node(original: Value, column: number, indent: number, afterKey: boolean): void {
    const value = this.dialect.v3 && isNilCollection(original) ? (original as Dict) : marshalled(original);
    if (typeof value === 'string') {
      const text = this.text(this.dialect.text(value), column, indent || 2, !this.dialect.v3);
      this.output += afterKey ? ` ${text}` : text;
      // A block that ends in LS or PS has ended its line already.
      if (!/[\u2028\u2029]/.test(text.slice(-1)) || value.endsWith('\n')) this.output += '\n';
    } else if (typeof value !== 'object' || value === null) {
      this.line(typeof value === 'number' ? this.dialect.number(value) : String(value), afterKey);
    } else if (Array.isArray(value)) {
      if (value.length === 0) this.line('[]', afterKey);
      else this.list(value, afterKey && !this.dialect.v3 ? indent - 2 : indent, afterKey);
    } else {
      const dict = value instanceof Struct ? value.fields : value;
      if (dict.size === 0) this.line('{}', afterKey);
      else this.dict(dict, indent, afterKey);
    }
  }

  private line(text: string, afterKey: boolean): void {
    this.output += afterKey ? ` ${text}\n` : `${text}\n`;
  }

  private text(text: string, column: number, indent: number, folds: boolean): string {
    return writeText(text, { column, indent, width: folds ? LINE_WIDTH : Infinity, blockTabs: this.dialect.v3 });
  }

  private list(items: Value[], indent: number, afterKey: boolean): void {
    const margin = ' '.repeat(indent);
    let lead = afterKey ? `\n${margin}` : '';
    for (const item of items) {
      this.output += `${lead}- `;
      this.node(item, indent + 2, indent + 2, false);
      lead = margin;
    }
  }

  private dict(dict: Dict, indent: number, afterKey: boolean): void {
    const margin = ' '.repeat(indent);
    let lead = afterKey ? `\n${margin}` : '';
    const keys = [...dict.keys()];
    if (!this.dialect.keepsOrder) keys.sort((a, b) => compareKeys(a, b, this.dialect.v3));
    for (const key of keys) {
      const value = dict.get(key) ?? null;
      if (hasBreak(key) || (key.length * 3 > LONGEST_SIMPLE_KEY && byteLength(key) > LONGEST_SIMPLE_KEY)) {
        this.output += `${lead}? `;
        this.node(key, indent + 2, indent + 2, false);
        this.output += `${margin}: `;
        this.node(value, indent + 2, indent + 2, false);
      } else {
        const isMerge = key === '<<' && this.dialect.quotesMergeKey;
        const name = isMerge ? '"<<"' : this.text(this.dialect.text(key), indent, indent, false);
        this.output += `${lead}${name}:`;
        this.node(value, indent + name.length + 2, indent + 2, true);
      }
      lead = margin;
    }
  }
}

function write(value: Value, dialect: Dialect): string {
  const writer = new Writer(dialect);
  writer.node(value, 0, 0, false);
  return writer.output;
}

/** Exactly sigs.k8s.io/yaml's `Marshal`, with its errors. The caller guards against cycles. */
export function writeYamlValue(value: Value): string {
  return write(value, SIGS);
}

/** The same layout for plain data, but any text is accepted and reads back unchanged. */
export function writeYaml(value: Json, { keepOrder = false } = {}): string {
  return write(fromJson(value), { ...LOSSLESS, keepsOrder: keepOrder });
}

/** go-yaml v3 with an indentation of two, as Helm's `toYamlPretty` uses it. */
export function writePrettyYamlValue(value: Value): string {
  return write(value, V3);
}
