import { createHash } from 'node:crypto';
import {
  type ClusterSettings,
  type PackageRedirect,
  readRelease,
  readSettings,
  RenderError,
  resolveConfig,
  settingsUsedBy,
} from '@slipway/kubocd';
import type { ClusterFacts } from '@slipway/kubocd/plan';
import type { Document } from '../database/database.js';
import type { ClusterEntry } from '../settings/schema.js';
import type { StoredApiFacts } from './api-feed.js';
import { objectOf } from './documents.js';

/** What the index says of a cluster at one moment, apart from its Releases. It holds secrets in clear. */
export class ClusterView {
  readonly facts: ClusterFacts;
  readonly redirects: PackageRedirect[] = [];
  readonly clusterRoles: string[] = [];
  readonly defaultContexts: string[] = [];
  /** Changes with any Config, Context or capability. */
  readonly digest: string;
  /** Why some Config or Context cannot be read. */
  readonly problems: string[] = [];
  private readonly revisions = new Map<string, string>();

  /** `documents` are its Configs, Contexts and Namespaces, from the API where there is one and otherwise from Git. */
  constructor(
    readonly cluster: ClusterEntry,
    documents: Document[],
    api: StoredApiFacts | undefined,
  ) {
    const { name, releaseNamespace, secretPaths, forbidSecretsInGit } = cluster;
    const ofKind = (wanted: string): Document[] => documents.filter(({ kind }) => kind === wanted);
    const settings = this.read([...ofKind('Config'), ...ofKind('Context')]);
    const failing = ofKind('Context').filter((context) => objectOf(context).status?.phase === 'ERROR');
    const { kubeVersion, apiVersions, crds, releaseFields, listsNamespaces } = api ?? {};
    this.facts = {
      name,
      settings,
      // Git may define some Namespaces, but only the API server knows them all.
      namespaces: listsNamespaces ? ofKind('Namespace').map((namespace) => namespace.name) : undefined,
      kubeVersion,
      apiVersions,
      crds,
      releaseFields,
      contextsInError: failing.map((context) => `${context.namespace}/${context.name}`),
      releaseNamespace,
      forbidsSecretsInGit: forbidSecretsInGit,
      secretPaths,
    };
    this.digest = hash([[...this.revisions], kubeVersion, apiVersions]);
    try {
      const config = resolveConfig(settings);
      this.redirects = config.packageRedirects;
      this.clusterRoles = config.clusterRoles;
      this.defaultContexts = config.defaultContexts.map((context) => `${context.namespace}/${context.name}`);
    } catch (error) {
      this.problems.push((error as Error).message);
    }
  }

  /** Changes with the Configs and Contexts that this Release reads, and with no others. */
  digestFor(release: unknown): string {
    try {
      const { configs, contexts, absent } = settingsUsedBy(readRelease(release), this.facts.settings);
      const keys = [...configs, ...contexts].map(
        ({ kind, metadata }) => `${kind}/${metadata.namespace}/${metadata.name}`,
      );
      return hash([keys.map((key) => this.revisions.get(key)), absent]);
    } catch (error) {
      if (error instanceof RenderError) return this.digest;
      throw error;
    }
  }

  /** One by one, so that a malformed document hides no other. */
  private read(documents: Document[]): ClusterSettings {
    const { controllerNamespace } = this.cluster;
    const settings: ClusterSettings = { controllerNamespace, configs: [], contexts: [] };
    for (const document of documents) {
      const { kind, namespace, name, revision } = document;
      try {
        const { apiVersion, spec } = objectOf(document);
        const one = readSettings([{ apiVersion, kind, metadata: { namespace, name }, spec }], controllerNamespace);
        settings.configs.push(...one.configs);
        settings.contexts.push(...one.contexts);
        this.revisions.set(`${kind}/${namespace}/${name}`, revision);
      } catch (error) {
        this.problems.push(`${kind} ${namespace}/${name}: ${(error as Error).message}`);
      }
    }
    return settings;
  }
}

export function hash(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}
