export * from './audit.js';
export * from './clusters.js';
export * from './page.js';
export * from './problem.js';
export * from './releases.js';
export * from './session.js';
