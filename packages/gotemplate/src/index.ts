export { fn, type Functions, type TemplateFunction } from './engine/function.js';
export * from './values/bytes.js';
export * from './values/json.js';
export * from './values/value.js';
