import type { ClusterSettings, JsonObject, LoadedPackage } from '../index.js';

/** Who edits, with what their grants on this cluster come to. */
export interface Actor {
  role: 'viewer' | 'developer' | 'platform';
  /** Granted namespaces; `*` stands for any run of characters. */
  namespaces: string[];
  /** The Contexts that they can read, as `namespace/name` patterns. Platform reads all. */
  contexts: string[];
}

/** What the catalog's curators decided about one version of a Package, on this cluster. */
export interface Curation {
  /** Why a developer may not move to it: hidden, awaiting review, not meant for this cluster. */
  withheld?: string;
  /** Why nobody may move to it. */
  blocked?: string;
  deprecated?: string;
  /** A developer's Release of it may render objects outside their namespaces. */
  mayReachOutside?: boolean;
  /** Further secret parameters, as dotted paths in which `*` stands for one key or index. */
  secretFields?: string[];
}

export interface UnavailablePackage {
  /** Why it cannot be rendered. */
  unavailable: string;
  /** What the catalog knows all the same of its secret parameters, if only from another version. */
  secrets?: { schema?: JsonObject; secretFields: string[] };
}

export type PackageChoice = { loaded: LoadedPackage; curation?: Curation } | UnavailablePackage;

/** An absent optional fact is unknown: the checks that need it say that they could not run. */
export interface ClusterFacts {
  name: string;
  settings: ClusterSettings;
  namespaces?: string[];
  /** Such as `v1.34.1`. */
  kubeVersion?: string;
  /** What the API server serves, as Helm lists it: `apps/v1` and `apps/v1/Deployment`. */
  apiVersions?: string[];
  /** Installed CRDs. With `spec`, a CRD in `crds/` is compared with the one that really is there. */
  crds?: { name: string; group: string; kind: string; namespaced: boolean; spec?: unknown }[];
  /** The property names under `spec` in the cluster's Release CRD. */
  releaseFields?: string[];
  /** Contexts whose status is ERROR, as `namespace/name`. */
  contextsInError?: string[];
  /** Where the cluster's configuration wants new Releases, whatever they target. */
  releaseNamespace?: string;
  forbidsSecretsInGit?: boolean;
  /** Dotted paths of further secrets, matched in parameters and in Contexts. */
  secretPaths?: string[];
}

/** One edit: no `before` creates, no `after` deletes. Both are one document's YAML text, in clear. */
export interface PlanInput {
  before?: string;
  after?: string;
  /** The document's namespace, where a Kustomization sets it whatever the text says. */
  namespace?: string;
  /** For a Release, the Package that each side names. */
  packages?: { before?: PackageChoice; after?: PackageChoice };
  cluster: ClusterFacts;
  /** Where the same Change edits Contexts: the settings as they are now. Those in `cluster` are as it leaves them. */
  settingsBefore?: ClusterSettings;
  actor: Actor;
  writesToGit: boolean;
  /** Flux fills in `${VARIABLES}` in the file that this is written to. */
  fluxFillsVariables?: boolean;
  /** The fields that Kustomize sets on the document's way from Git to the cluster. */
  alteredFields?: string[][];
  /** With false, a Release's sides have only their footprints, which spares the render with stand-ins. */
  previews?: boolean;
  /** Keys the stand-ins. It must be secret, constant, and different for each cluster. */
  salt: string;
  /** Other Packages' Context schemas. A Context is shared, so what one of them marks secret is so for all. */
  contextSchemas?: JsonObject[];
}

/** A Release as it stands, for work that no actor's rights bear on. */
export interface StandingRelease extends Pick<PlanInput, 'namespace' | 'cluster' | 'salt' | 'contextSchemas'> {
  document: string;
  package: PackageChoice;
}
