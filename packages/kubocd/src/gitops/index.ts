export * from './document.js';
export { type DocumentText, revisionOf, splitDocuments } from './split.js';
export { PATTERN_FIELDS } from './new-file.js';
export { type ParsedFile, parseFile, unreadableFile } from './parsed-file.js';
export { foldersAbove, isWithin, isYamlFile, joinPath } from './paths.js';
export { type DocumentChange, GitopsTree } from './tree.js';
export { documentInFile } from './placed-documents.js';
