export { differencesOf, type Difference } from './differences.js';
export { localReasonsOf, withLocalReasons } from './local.js';
export { leavesOf } from './leaves.js';
export { patchParameters, promote, type PatchResult } from './promote.js';
export { valueDifferencesOf } from './values.js';
