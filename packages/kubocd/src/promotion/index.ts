export { differencesOf, type Difference } from './differences.js';
export { localReasonsOf, withLocalReasons } from './local.js';
export { leavesOf, unequalLeaves, type UnequalLeaf } from './leaves.js';
export { patchParameters, promote, type PatchResult } from './promote.js';
export { valueDifferencesOf, type ValueDifference } from './values.js';
