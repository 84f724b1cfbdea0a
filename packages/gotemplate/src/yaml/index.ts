import type { Json, Value } from '../index.js';
import type { TextPlace } from './error.js';

export { placeAt, YamlError, type TextPlace } from './error.js';

export interface ReadOptions {
  /** Refuse a key that appears twice, as `UnmarshalStrict` does. Otherwise the last one wins. */
  strict?: boolean;
}

export interface YamlDocument {
  value: Json;
  /** The line on which its content starts. */
  line: number;
}

function pending(): never {
  throw new Error('YAML is not implemented yet');
}

export const readYaml: (text: string, options?: ReadOptions) => Json = pending;
export const readYamlValue: (text: string, options?: ReadOptions) => Value = pending;
export const readYamlDocuments: (text: string, options?: ReadOptions) => YamlDocument[] = pending;
export const locateInYaml: (text: string, path: readonly (string | number)[]) => TextPlace | undefined = pending;
export const writeYaml: (value: Json) => string = pending;
export const writeYamlValue: (value: Value) => string = pending;
export const writePrettyYamlValue: (value: Value) => string = pending;
