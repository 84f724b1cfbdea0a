export * from './audit.js';
export * from './catalog.js';
export * from './changes.js';
export * from './clusters.js';
export * from './page.js';
export * from './problem.js';
export * from './releases.js';
export * from './session.js';
