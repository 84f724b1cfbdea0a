import type { ClusterSettings, Preview } from '../index.js';
import type { Finding } from './finding.js';

/** Which document an edit is about. A Namespace has the namespace `''`. */
export interface Subject {
  kind: string;
  namespace: string;
  name: string;
  /** For a Release, where grants look: `spec.targetNamespace`, or else its own namespace. */
  targetNamespace?: string;
  /** Its tag is empty where the document has none that is text. */
  package?: { repository: string; tag: string };
}

/** What a Release claims of its cluster. Small, free of secrets and plain JSON, so that it can be cached. */
export interface Footprint {
  namespace: string;
  name: string;
  targetNamespace: string;
  /** Its Package's curation lets developers reach outside their namespaces. */
  mayReachOutside: boolean;
  /** Its values render, so its roles and HelmReleases are known. */
  renders: boolean;
  /** False if some of it could not be rendered, so that the lists below may be short. */
  complete: boolean;
  suspended: boolean;
  roles: string[];
  dependencies: string[];
  /** In the Release's own namespace. A disabled module counts, as KuboCD deletes whatever has its name. */
  helmReleases: string[];
  /** Namespaces that it deploys to, and those among all that it creates. */
  namespacesUsed: string[];
  namespacesCreated: string[];
  /** `group/Kind/namespace/name`, CRDs aside. */
  objects: string[];
  /** `kind` is `group/Kind`. */
  crds: { name: string; kind: string; deletedOnUninstall: boolean }[];
  /** The `group/Kind` of each object that Kubernetes does not serve by itself. */
  customKinds: string[];
  /** Ingress hosts, each with the path that it routes. */
  hosts: { host: string; path: string; ingressClass: string }[];
}

/** One side of an edit, with a stand-in for every secret. */
export interface PlanSide {
  document: string;
  /** For a Release whose values render. */
  preview?: Preview;
  footprint?: Footprint;
}

export interface EditPlan {
  action: 'create' | 'edit' | 'delete';
  /** Absent if the text is no document with a kind and a name. */
  subject?: Subject;
  before?: PlanSide;
  after?: PlanSide;
  findings: Finding[];
}

export interface ContextEffect {
  /** The cluster's settings after the edit, in clear: plan with them, never show them. */
  settings: ClusterSettings;
  /** Whether the Release with this text reads a Context that the edit changes, directly or as a parent. */
  affects: (release: string, namespace?: string) => boolean;
}
