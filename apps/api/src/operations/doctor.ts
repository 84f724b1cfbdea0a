import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StoreError } from '@slipway/oci';
import { discoverProvider } from '../auth/oidc.js';
import { isNamed } from '../auth/people.js';
import type { SourceSettings } from '../catalog/catalog.settings.js';
import { Stores } from '../catalog/sources/stores.js';
import { openDatabase } from '../database/connection.js';
import type { Database } from '../database/database.js';
import { forgeFor } from '../forges/forge-for.js';
import { GitError } from '../git/git-error.js';
import type { GitSettings } from '../git/git.settings.js';
import { GitRepositories } from '../git/repositories.js';
import { KubeApi, KubeError } from '../kubernetes/kube-api.js';
import { collectionPath } from '../kubernetes/objects.js';
import { loadSettings } from '../settings/load.js';
import type { ClusterEntry, SettingsFile } from '../settings/schema.js';
import { Settings } from '../settings/settings.js';

export interface Diagnosis {
  subject: string;
  /** What was found, or what went wrong. */
  finding: string;
  /** What to do about it; absent when all is well. */
  remedy?: string;
}

const maxProblemsQuoted = 5;
const sourceRemedy =
  'Check the address, and its entry under registries. For the Packages below an address, write prefix, not repository.';

class Fault extends Error {
  constructor(
    message: string,
    readonly remedy: string,
  ) {
    super(message);
  }
}

/** Checks slipway.yaml and tries each of its connections, changing nothing. */
export async function diagnose(configFile: string, databaseUrl: string | undefined): Promise<Diagnosis[]> {
  const file = await loadSettings(configFile);
  const scratch = await mkdtemp(join(tmpdir(), 'slipway-doctor-'));
  const repositories = new GitRepositories(scratch);
  // Opening a configured source reads no table.
  const stores = new Stores(new Settings(file, { configFile, dataDir: scratch, salt: '' }), {} as Database);
  const { oidc } = file;

  const examinations = [
    examine('grants', '', async () => readGrants(file)),
    databaseUrl &&
      examine('database', "Check DATABASE_URL's host, name and password.", async () => {
        await (await openDatabase(databaseUrl, scratch)).close();
        return 'answers';
      }),
    oidc &&
      examine('oidc', "oidc.issuer must be exactly the provider's issuer, and reachable from here.", async () => {
        return `${(await discoverProvider(oidc)).serverMetadata().issuer} answers`;
      }),
    ...file.catalog.map((source) =>
      examine(source.repository ?? source.prefix ?? '', sourceRemedy, () => readSource(stores, source)),
    ),
    ...file.clusters.flatMap((cluster) => {
      const { name, git, kubeconfig, delivery, breakGlass } = cluster;
      const proposes = [...delivery, ...breakGlass].includes('pull-request');
      return [
        git && examine(`${name}: git`, 'Check git.url and git.branch.', () => readGit(repositories, git)),
        git &&
          proposes &&
          examine(
            `${name}: forge`,
            'Check git.forge, and that the token may read and write pull requests.',
            async () => {
              await forgeFor(git).find(git.branch);
              return 'lists pull requests';
            },
          ),
        kubeconfig &&
          examine(`${name}: kubeconfig`, 'Check the file, its context, and the network to its server.', async () =>
            readCluster(await KubeApi.open(kubeconfig), cluster),
          ),
      ];
    }),
  ];
  const diagnoses = await Promise.all(examinations.filter((each) => each instanceof Promise));
  await repositories.close();
  await rm(scratch, { recursive: true });
  return [{ subject: configFile, finding: 'is valid' }, ...diagnoses];
}

async function examine(subject: string, remedy: string, check: () => Promise<string>): Promise<Diagnosis> {
  try {
    return { subject, finding: await check() };
  } catch (error) {
    return { subject, finding: (error as Error).message, remedy: remedyFor(error) ?? remedy };
  }
}

function remedyFor(error: unknown): string | undefined {
  if (error instanceof Fault) return error.remedy;
  if (error instanceof StoreError && error.failure === 'denied') return 'Give this host credentials under registries.';
  if (error instanceof GitError && error.reason === 'denied')
    return 'Check git.token, or git.ssh.key and git.ssh.knownHosts.';
  if (!(error instanceof KubeError)) return undefined;
  if (error.status === 401) return "Renew the kubeconfig's credentials.";
  if (error.status === 403) return "Apply deploy/rbac.yaml, and bind slipway-read to the kubeconfig's user.";
  return error.status === 404 ? 'Install KuboCD in this cluster.' : undefined;
}

/** A misspelt group is valid YAML, and shows only as a person who sees nothing. */
function readGrants({ users, grants, oidc }: SettingsFile): string {
  if (users.length === 0 && !oidc) return 'one link signs in an administrator';
  if (grants.length === 0) throw new Fault('there is none, so nobody sees anything', 'Add one under grants.');
  const idle = users.filter(
    (user) => !grants.some((grant) => isNamed({ email: null, ...user, emailVerified: true }, grant)),
  );
  if (idle.length > 0) {
    const ids = idle.map(({ id }) => id).join(', ');
    throw new Fault(`none names ${ids}`, 'Check the spelling of the ids and groups under users and grants.');
  }
  return `${grants.length} in all`;
}

async function readSource(stores: Stores, { repository, prefix = '' }: SourceSettings): Promise<string> {
  const store = stores.of(
    repository ? { kind: 'repository', address: repository } : { kind: 'prefix', address: prefix },
  );
  const { length } = await (repository ? store.listTags(repository) : store.listRepositories(prefix));
  if (length === 0) throw new Fault('is empty', 'Check the address, or publish a Package there with slipway pack.');
  return `lists ${length} ${repository ? 'tags' : 'repositories'}`;
}

async function readGit(repositories: GitRepositories, git: GitSettings): Promise<string> {
  const repository = repositories.open(git);
  await repository.fetch();
  const { tree } = await repository.read(git);
  if (tree.problems.length > 0) {
    const lines = tree.problems
      .slice(0, maxProblemsQuoted)
      .map(({ file, line, message }) => `${[file, line].filter(Boolean).join(':')}: ${message}`);
    const more = tree.problems.length - lines.length;
    throw new Fault(
      [...lines, ...(more > 0 ? [`and ${more} more, which the cluster's page lists`] : [])].join('\n'),
      "Mend these files in Git, and check that git.path is one cluster's folder. The others are read meanwhile.",
    );
  }
  if (tree.documents.length === 0)
    throw new Fault(`has no KuboCD document under "${git.path}"`, 'Check git.path. For a new cluster this is right.');
  return `has ${tree.documents.length} documents`;
}

async function readCluster(
  api: KubeApi,
  { delivery, breakGlass, impersonate, controllerNamespace }: ClusterEntry,
): Promise<string> {
  for (const kind of ['Release', 'Context'] as const) await api.call(collectionPath(kind), { query: { limit: '1' } });
  const configs = await api.call<{ items: unknown[] }>(collectionPath('Config', controllerNamespace));
  if ([...delivery, ...breakGlass].includes('apply')) {
    const resourceAttributes = impersonate
      ? { verb: 'impersonate', resource: 'users' }
      : { verb: 'patch', group: 'kubocd.kubotal.io', resource: 'releases' };
    const review = await api.call<{ status: { allowed: boolean } }>(
      '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews',
      {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ spec: { resourceAttributes } }),
      },
    );
    const remedy = impersonate
      ? 'Let it impersonate users and groups.'
      : 'Bind slipway-apply of deploy/rbac.yaml to it, or take apply out of delivery.';
    if (!review.status.allowed)
      throw new Fault(
        `The kubeconfig's user may not ${resourceAttributes.verb} ${resourceAttributes.resource}`,
        remedy,
      );
  }
  return `${api.address} has KuboCD, with ${configs.items.length} Configs in ${controllerNamespace}`;
}
