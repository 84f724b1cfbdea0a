import { z } from 'zod';
import { type Document, type Release, storable, type Transaction } from '../database/database.js';
import { type FluxKind, type FluxState, linkStateOf } from '../flux/flux-state.js';
import { groupBy } from '../group-by.js';
import { desired, objectOf } from './documents.js';
import { driftOf } from './drift.js';
import { named } from './where.js';

// A Release that someone broke by hand must still be listed, so every field has a fallback.
const text = z.string().transform((value) => storable(value.slice(0, 500)));
const optionalText = text.catch('');
const listed = z.object({
  spec: z
    .object({
      description: optionalText,
      targetNamespace: optionalText,
      suspended: z.boolean().catch(false),
      package: z.object({ repository: optionalText, tag: optionalText }).catch({ repository: '', tag: '' }),
      contexts: z.array(z.object({ name: text, namespace: optionalText })).catch([]),
    })
    .optional()
    .catch(undefined),
});
const reported = z
  .object({
    phase: optionalText,
    roles: z.array(text).catch([]),
    dependencies: z.array(text).catch([]),
    helmReleaseStates: z.record(z.string(), z.object({ ready: optionalText, status: optionalText })).catch({}),
  })
  .prefault({} as never);

/** Lists sort by this, so what needs someone most comes first. */
export const urgencies = { failing: 0, waiting: 1, differs: 2, none: 3 };

/** In each of these phases, only the Flux objects of this kind tell whether the wait is for work or for a repair. */
const awaitedKinds = new Map<string | null, FluxKind>([
  ['WAIT_OCI', 'OCIRepository'],
  ['WAIT_REPO', 'HelmRepository'],
  ['WAIT_HREL', 'HelmRelease'],
]);

export function awaitsFlux({ phase }: Pick<Release, 'phase'>): boolean {
  return awaitedKinds.has(phase);
}

export function healthOf({ urgency }: Pick<Release, 'urgency'>): 'failing' | 'waiting' | null {
  return urgency === urgencies.failing ? 'failing' : urgency === urgencies.waiting ? 'waiting' : null;
}

function urgencyOf({ phase, helmReleaseStates }: z.infer<typeof reported>): number | undefined {
  if (phase === 'READY' || phase === 'SUSPENDED') return undefined;
  // A module that only waits for another is not ready either, but Helm has said nothing about it.
  const helmFailed = Object.values(helmReleaseStates).some(({ ready, status }) => ready === 'False' && status);
  return phase === 'ERROR' || (phase === 'WAIT_HREL' && helmFailed) ? urgencies.failing : urgencies.waiting;
}

/** The rows that lists show for these Releases, from the index as it is in this transaction. */
export async function releaseRows(
  transaction: Transaction,
  cluster: string,
  releases: Pick<Release, 'namespace' | 'name'>[],
): Promise<Release[]> {
  const documents = await transaction.document.findMany({ where: { cluster, kind: 'Release', ...named(releases) } });
  const merged = [...groupBy(documents, ({ namespace, name }) => `${namespace}/${name}`).values()];
  const rows = merged.flatMap((each) => releaseRow(each) ?? []);
  const OR = named(rows.filter(awaitsFlux)).OR.map(({ namespace, name }) => ({ namespace, release: name }));
  if (OR.length === 0) return rows;

  const failing = new Set(
    (await transaction.fluxObject.findMany({ where: { cluster, OR } }))
      .filter(({ state }) => linkStateOf(JSON.parse(state) as FluxState) === 'failing')
      .map(({ kind, namespace, release }) => `${kind}/${namespace}/${release}`),
  );
  return rows.map((row) =>
    failing.has(`${awaitedKinds.get(row.phase)}/${row.namespace}/${row.name}`)
      ? { ...row, urgency: urgencies.failing }
      : row,
  );
}

/** All that the documents of one Release say of its row. */
export function releaseRow(documents: Document[]): Release | undefined {
  const document = desired(documents);
  if (!document) return undefined;
  const { cluster, namespace, name, revision, parked } = document;
  const live = documents.find(({ source }) => source === 'api');
  const { spec } = listed.parse(JSON.parse(document.object));
  const status = live && reported.parse(objectOf(live).status);
  const drift = driftOf(documents);
  const targetNamespace = spec?.targetNamespace || namespace;
  const { repository = '', tag = '' } = spec?.package ?? {};
  return {
    cluster,
    namespace,
    name,
    revision,
    targetNamespace,
    description: spec?.description ?? '',
    repository,
    tag,
    version: `${repository}:${tag}`,
    searchText: [name, targetNamespace, repository].join('\n').toLowerCase(),
    contexts: spec?.contexts.map((context) => `${context.namespace || namespace}/${context.name}`) ?? [],
    suspended: spec?.suspended ?? false,
    inGit: document.source === 'git',
    inCluster: live !== undefined,
    parked,
    phase: status?.phase || null,
    roles: status?.roles ?? [],
    dependencies: status?.dependencies ?? [],
    drift,
    urgency: (status && urgencyOf(status)) ?? (drift === 'differs' ? urgencies.differs : urgencies.none),
  };
}
