export * from './document.js';
export { type DocumentText, revisionOf, splitDocuments } from './split.js';
