export { removePath, setPath } from './edit.js';
export {
  contextExpression,
  contextKeysOf,
  escapeText,
  isExpression,
  unescapeText,
  unreadableCharacter,
} from './expressions.js';
export { newReleaseText } from './new-release.js';
export { lineOfPath, readPath, YamlTextError } from './read.js';
export {
  isPlainMap,
  mapStrings,
  sameValue,
  valueAt,
  withValueAt,
  type Path,
  type Plain,
  type PlainMap,
} from './value.js';
export { writeDocument } from './write.js';
