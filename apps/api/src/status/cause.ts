import type { Cause } from '@slipway/contracts';
import type { Release } from '../database/database.js';
import { type FluxKind, type FluxState, linkStateOf } from '../flux/flux-state.js';
import { helmCause, helmRepositoryCause, ociCause } from './flux-causes.js';
import type { Standing } from './standings.js';
import { failing, ok, unknown, waiting } from './wording.js';

type Live = NonNullable<Standing['live']>;

/** KuboCD acts on a new spec within a second or two. Where nothing proves that it has, READY counts after this long. */
const settlingTime = 30_000;
const checkController =
  'Wait a few seconds. If this stays, ask a platform engineer to check that the KuboCD controller runs.';
const editRelease = 'Edit the Release: the checks there name the field.';

/** By the reason of KuboCD's Warning Event. */
const errors: Record<string, [sentence: string, next: string] | undefined> = {
  ContextNotFound: [
    'A Context that the Release uses does not exist',
    'Create that Context, or take it out of the Release.',
  ],
  ContextRetrieval: [
    'A Context that the Release uses is in error',
    'Ask a platform engineer to correct that Context or its parents.',
  ],
  ContextMerge: ["The Release's Contexts cannot be merged", 'Ask a platform engineer to correct them.'],
  Context: [
    "The Release's Contexts lack something that its Package needs",
    'Add a Context that has it; the editor names the value.',
  ],
  Parameters: ["The Package does not accept the Release's parameters", editRelease],
  Rendering: ["The Package's templates fail with these parameters and Contexts", editRelease],
  OCIImage: [
    'What the registry holds under this name is not a Package that KuboCD can load',
    'Choose another version, or pack it again.',
  ],
  HelmReleaseCreate: [
    'KuboCD cannot create a HelmRelease',
    "Check the Release's moduleOverrides and the length of its name.",
  ],
  HelmReleasePatch: ['KuboCD cannot update a HelmRelease', "Check the Release's moduleOverrides."],
};

/** Why the Release in the cluster is as it is. `sees` says which other Releases may be named. */
export function causeOf(standing: Standing, sees: (release: Release) => boolean): Cause {
  const { live, cluster } = standing;
  if (!cluster.kubeconfig)
    return unknown('Slipway has no connection to this cluster, so it knows only what Git holds.');
  if (!live) return waiting('The cluster does not have this Release.');
  if (live.object.metadata.deletionTimestamp) return waiting('The cluster is deleting this Release.', checkController);

  const { phase } = live.status;
  switch (phase) {
    case '':
      return waiting('KuboCD has not looked at this Release yet.', checkController);
    case 'WAIT_OCI':
      return fromSource(standing, 'OCIRepository', (source) => ociCause(source, live.package));
    case 'WAIT_REPO':
      return fromSource(standing, 'HelmRepository', helmRepositoryCause);
    case 'WAIT_DEPS':
      return dependencyCause(live.status.missingDependency, standing.providers, sees);
    case 'WAIT_HREL':
      return helmCause(helmReleasesOf(standing)) ?? moduleCause(live);
    case 'ERROR':
      return errorCause(standing);
    case 'SUSPENDED':
      if (!live.object.spec?.suspended) return waiting('KuboCD has not resumed this Release yet.', checkController);
      return ok(
        'The Release is suspended: what runs stays as it is, and its roles are withdrawn.',
        'Resume it to roll out changes.',
      );
    case 'READY':
      return readyCause(standing, live);
    default:
      return unknown(
        `KuboCD reports the phase ${phase}, which Slipway does not know.`,
        "Look it up in your KuboCD version's guide.",
      );
  }
}

function fromSource({ chain, unwatched }: Standing, kind: FluxKind, explain: (source: FluxState) => Cause): Cause {
  const source = chain.find((state) => state.kind === kind);
  if (source) return explain(source);
  if (unwatched[kind]) return waiting(`KuboCD waits for the ${kind}, which Slipway cannot see.`, unwatched[kind]);
  return waiting(`KuboCD has not made the ${kind} yet.`, checkController);
}

/** A module that a later version dropped keeps running, but no longer counts for the Release. */
function helmReleasesOf({ chain, expectation: { asks } }: Standing): FluxState[] {
  return chain.filter(({ kind, name }) => kind === 'HelmRelease' && (!asks || `${kind}/${name}` in asks));
}

function dependencyCause(role: string, providers: Release[], sees: (release: Release) => boolean): Cause {
  if (providers.length === 0) {
    return failing(
      `The Release needs the role ${role}, which no Release on this cluster has.`,
      `Deploy a Package that provides ${role}. If the cluster has it by other means, a platform engineer can list it in the Config's clusterRoles.`,
    );
  }
  const provider = providers.find(sees);
  if (!provider) {
    return waiting(
      `The Release waits for the role ${role}, whose provider is not READY.`,
      'Ask a platform engineer: the provider is outside your grants.',
    );
  }
  const label = `${provider.namespace}/${provider.name}`;
  return waiting(
    `The Release waits for the role ${role}, whose provider ${label} is ${provider.phase ?? 'not started'}.`,
    `Open ${label}: this Release goes on as soon as that one is READY.`,
  );
}

/** All that the Release itself says of its HelmReleases. */
function moduleCause({ status }: Live): Cause {
  const unready = Object.entries(status.helmReleaseStates).filter(([, { ready }]) => ready !== 'True');
  const [module, state] = unready.find(([, each]) => each.ready === 'False' && each.status) ?? unready[0] ?? [];
  if (state?.ready === 'False' && state.status)
    return failing(
      `Helm failed to deploy the module ${module}.`,
      'Correct the Release, or roll it back.',
      state.status,
    );
  return waiting(
    module ? `Helm is rolling out the module ${module}.` : 'KuboCD waits for its HelmReleases.',
    'Wait for its Pods to become ready.',
    state?.status,
  );
}

function errorCause({ warnings, unwatched }: Standing): Cause {
  const warning = warnings.find(({ kind }) => kind === 'Release');
  if (!warning) {
    return failing(
      'KuboCD reports an error, and Slipway has seen no Event that names its cause.',
      unwatched.Event ??
        'Events expire. Edit the Release, where the checks find most causes, or reconcile so that KuboCD says it again.',
    );
  }
  const [sentence, next] = errors[warning.reason] ?? [
    `KuboCD stopped with the error ${warning.reason}`,
    "Ask a platform engineer to read the controller's log.",
  ];
  const context = /^context '([\w.:/-]+)'/.exec(warning.message)?.[1];
  return failing(`${sentence}${context ? `: ${context}` : ''}.`, next, warning.message);
}

/** The status does not say which spec it describes, so READY counts only once the Flux objects have caught up. */
function readyCause(standing: Standing, live: Live): Cause {
  const { chain, expectation, unwatched } = standing;
  const isOld = (what: string): Cause => waiting(`READY still describes the previous spec: ${what}.`, checkController);
  if (live.object.spec?.suspended) return isOld('KuboCD has not suspended the Release yet');

  const actual = new Map(chain.map(({ kind, name, ask }) => [`${kind}/${name}`, ask]));
  const asks = Object.entries(expectation.asks ?? {}).filter(([id]) => !unwatched[id.split('/')[0] as FluxKind]);
  const [behind] = asks.find(([id, ask]) => actual.get(id) !== ask) ?? [];
  if (behind) return isOld(`KuboCD has not updated the ${behind.replace('/', ' ')} yet`);

  const source = chain.find(({ kind }) => kind === 'OCIRepository');
  if (source && !['ready', 'suspended'].includes(linkStateOf(source))) return ociCause(source, live.package);
  const rolling = helmCause(helmReleasesOf(standing));
  if (rolling) return rolling;

  const isProven = expectation.asks !== undefined && !unwatched.HelmRelease;
  if (isProven) return ok('The Release is READY, and its HelmReleases run the present spec.');
  if (Date.now() - live.changedAt.getTime() < settlingTime) {
    return waiting(
      'The Release has only just changed, so READY may still describe the previous spec.',
      'Wait half a minute.',
    );
  }
  return ok('KuboCD reports the Release READY.');
}
