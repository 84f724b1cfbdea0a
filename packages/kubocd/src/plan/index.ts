export type { FieldPath, Finding, FindingDetail, Severity } from './finding.js';
export type { Actor, ClusterFacts, Curation, PackageChoice, PlanInput } from './input.js';
export type { ContextEffect, EditPlan, Footprint, PlanSide, Subject } from './output.js';
