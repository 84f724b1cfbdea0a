export type { ReadOptions } from './document.js';
export { placeAt, YamlError, type TextPlace } from './error.js';
export { yamlFunctions } from './functions.js';
export { locateInYaml, readYaml, readYamlDocuments, readYamlValue, type YamlDocument, type YamlPlace } from './read.js';
export { resolvePlain, scalarText, type Scalar } from './scalars.js';
export { writePrettyYamlValue, writeYaml, writeYamlValue } from './write.js';
