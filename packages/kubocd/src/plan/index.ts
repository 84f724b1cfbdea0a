export { contextEffect } from './context-edit.js';
export { asStoredInGit, subjectOf } from './document.js';
export { toFindings } from './finding.js';
export type { FieldPath, Finding, FindingDetail, Observation, Severity } from './finding.js';
export type {
  Actor,
  ClusterFacts,
  Curation,
  PackageChoice,
  PlanInput,
  StandingRelease,
  UnavailablePackage,
} from './input.js';
export { checkNeighbours } from './neighbours/check-neighbours.js';
export type { Surroundings } from './neighbours/neighbourhood.js';
export type { ContextEffect, EditPlan, Footprint, PlanSide, Subject } from './output.js';
export { matchesPattern } from './patterns.js';
export { planEdit } from './plan-edit.js';
export { footprintOf, planUnderSettings, PLATFORM } from './release/standing.js';
export { isSecretField, marksSecrets, type SecretRules } from './secrets/detect.js';
export { maskDocument, stripSecrets } from './secrets/document.js';
export { previewMasked } from './secrets/preview.js';
export { rulesFor } from './secrets/rules.js';
export { maskSettings } from './secrets/settings.js';
export { isStandIn, type MaskRules } from './secrets/stand-in.js';
