export { resolveConfig } from './cluster/config.js';
export { settingsUsedBy } from './cluster/contexts.js';
export { explainContext, explainContextObject } from './cluster/provenance.js';
export { redirectPackage } from './cluster/redirects.js';
export type * from './cluster/types.js';
export * from './failure.js';
export * from './json.js';
export { placedIn } from './objects/document.js';
export {
  parseContext,
  parseRelease,
  readConfig,
  readContext,
  readRelease,
  readSettings,
  targetNamespaceOf,
} from './objects/read.js';
export type * from './objects/types.js';
export { loadPackage, withoutCharts } from './package/layer.js';
export { parsePackage, preparePackage, readPackageConfig } from './package/parse.js';
export type * from './package/types.js';
export { fluxObjectsOf } from './render/flux-objects.js';
export { helmReleaseNameOf } from './render/module.js';
export { parametersTemplateText } from './render/parameters.js';
export { previewRelease } from './render/preview.js';
export { renderRelease } from './render/release.js';
export type * from './render/types.js';
export { schemaDefaults } from './schema/defaults.js';
export { formSchema } from './schema/draft7.js';
export { validateAgainst } from './schema/validate.js';
export { kubocdFunctions } from './templates/functions.js';
