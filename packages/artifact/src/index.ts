export { chosenRegistry, fetchPackage } from './fetch.js';
export { assemble } from './format.js';
export { packPackage, packToLayout, type PackedPackage } from './pack.js';
export { checkConfig, parseConfig, partsOf } from './read.js';
