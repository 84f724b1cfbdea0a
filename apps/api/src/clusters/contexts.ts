import { Injectable } from '@nestjs/common';
import type { Context, ContextDetail, ObjectPath, Page, PageQuery, PreviewInputs } from '@slipway/contracts';
import { maskDocument, maskSettings } from '@slipway/kubocd/plan';
import { z } from 'zod';
import { type Caller, matchesNamespace } from '../auth/caller.js';
import { Database, type Document } from '../database/database.js';
import { groupBy } from '../group-by.js';
import { pageFrom } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { SecretHints } from '../plans/secret-hints.js';
import { Settings } from '../settings/settings.js';
import type { ClusterView } from './cluster-view.js';
import { ClusterViews } from './cluster-views.js';
import { desired, objectOf, originOf } from './documents.js';
import { maskedRevision } from './masked-revision.js';

const listedSpec = z
  .object({
    description: z.string().catch(''),
    abstract: z.boolean().catch(false),
    parents: z.array(z.object({ name: z.string(), namespace: z.string().optional() })).catch([]),
  })
  .catch({ description: '', abstract: false, parents: [] });

@Injectable()
export class Contexts {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly hints: SecretHints,
    private readonly views: ClusterViews,
  ) {}

  async list(caller: Caller, cluster: string, query: PageQuery): Promise<Page<Context>> {
    const view = await this.views.of(this.views.cluster(caller, cluster));
    const readable = await this.readable(caller, view);
    const documents = await this.database.document.findMany({
      where: { cluster, kind: 'Context' },
      orderBy: [{ namespace: 'asc' }, { name: 'asc' }],
    });
    const shown = documents.filter((document) => caller.holds('platform', cluster) || readable.has(idOf(document)));
    const contexts = [...groupBy(shown, idOf).values()].flatMap((each) => desired(each) ?? []);
    return pageFrom(
      contexts.map((document) => this.describe(caller, document, view)),
      query,
      idOf,
    );
  }

  async get(caller: Caller, path: ObjectPath): Promise<ContextDetail> {
    const view = await this.views.of(this.views.cluster(caller, path.cluster));
    const canEdit = caller.holds('platform', path.cluster);
    const document = desired(await this.views.documents(path.cluster, { ...path, kind: 'Context' }));
    if (!document || !(canEdit || (await this.readable(caller, view)).has(idOf(path)))) {
      throw Problem.notFound(`Context ${idOf(path)}`);
    }
    const manifest = canEdit
      ? document.manifest
      : maskDocument(document.manifest, await this.hints.contextRules(view.cluster));
    return { ...this.describe(caller, document, view), manifest, canEdit };
  }

  async previewInputs(caller: Caller, cluster: string): Promise<PreviewInputs> {
    const view = await this.views.of(this.views.cluster(caller, cluster));
    const { settings, kubeVersion, apiVersions, releaseFields } = view.facts;
    const readable = await this.readable(caller, view);
    const contexts = settings.contexts.filter(({ metadata }) => readable.has(idOf(metadata)));
    const namespaces = await this.database.document.findMany({
      where: { cluster, kind: 'Namespace', parked: false },
      select: { name: true },
      orderBy: { name: 'asc' },
    });
    return {
      settings: maskSettings({ ...settings, contexts }, await this.hints.contextRules(view.cluster)),
      kubeVersion,
      apiVersions,
      releaseFields,
      namespaces: [...new Set(namespaces.map(({ name }) => name))].filter((name) =>
        caller.can('viewer', cluster, name),
      ),
      secretPaths: view.cluster.secretPaths,
    };
  }

  /**
   * The Contexts that the caller may read and use, as `namespace/name`: those in their own or a shared namespace,
   * those that their Releases get or name already, and the parents of all these.
   */
  async readable(caller: Caller, view: ClusterView): Promise<Set<string>> {
    const { name: cluster, sharedContextNamespaces, releaseNamespace } = view.cluster;
    const { contexts, configs } = view.facts.settings;
    const byId = new Map(contexts.map((context) => [idOf(context.metadata), context]));
    const patterns = [...caller.namespaces('viewer', cluster), ...sharedContextNamespaces];
    if (patterns.includes('*')) return new Set(byId.keys());

    const releases = await this.database.release.groupBy({
      by: ['namespace', 'contexts'],
      where: { cluster, ...caller.visible('targetNamespace') },
    });
    const namespaces = [...releases.map(({ namespace }) => namespace), ...(releaseNamespace ? [releaseNamespace] : [])];
    const namespaceDefaults = configs.flatMap(({ spec }) => spec.defaultNamespaceContexts ?? []);
    const readable = new Set([
      ...contexts
        .map(({ metadata }) => metadata)
        .filter(({ namespace }) => patterns.some((pattern) => matchesNamespace(pattern, namespace)))
        .map(idOf),
      ...view.defaultContexts,
      ...namespaces.flatMap((namespace) => namespaceDefaults.map((name) => idOf({ namespace, name }))),
      ...releases.flatMap((release) => release.contexts),
    ]);
    // Iterating a Set also visits what is added meanwhile, so this reaches every ancestor.
    for (const id of readable) {
      const context = byId.get(id);
      for (const { name, namespace } of context?.spec.parents ?? [])
        readable.add(`${namespace || context?.metadata.namespace}/${name}`);
    }
    return readable;
  }

  private describe(caller: Caller, document: Document, view: ClusterView): Context {
    const { cluster, revision } = document;
    const shown = caller.holds('platform', cluster) ? revision : maskedRevision(this.settings, cluster, revision);
    return toContext({ ...document, revision: shown }, view);
  }
}

function idOf({ namespace, name }: { namespace: string; name: string }): string {
  return `${namespace}/${name}`;
}

function toContext(document: Document, view: ClusterView): Context {
  const { namespace, name, revision } = document;
  const spec = listedSpec.parse(objectOf(document).spec);
  const parents = spec.parents.map((parent) => ({ name: parent.name, namespace: parent.namespace || namespace }));
  return {
    namespace,
    name,
    ...spec,
    parents,
    isDefault: view.defaultContexts.includes(idOf(document)),
    revision,
    origin: originOf(document),
  };
}
