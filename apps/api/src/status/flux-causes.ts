import type { Cause } from '@slipway/contracts';
import { type FluxState, linkStateOf, readyCondition } from '../flux/flux-state.js';
import { failing, pullReadings, read, type Reading, waiting } from './wording.js';

const sourceReadings: Reading[] = [
  [
    /secrets? .*not found/i,
    'the Secret that it names for the registry does not exist',
    "Create that Secret in the Release's namespace.",
  ],
  [/failed to verify/i, 'its signature cannot be verified', 'Sign this version, or correct spec.package.verify.'],
  ...pullReadings,
];

const helmReadings: Reading[] = [
  [
    /no matches for kind|ensure CRDs are installed/,
    'it needs a CRD that the cluster lacks',
    'Deploy the Package that brings the CRD first, and add its role to the dependencies of this Release.',
  ],
  [
    /namespaces? "[^"]*" not found/,
    'its target namespace does not exist',
    'Create the namespace, or set createNamespace on the Release.',
  ],
  [
    /invalid ownership metadata/,
    'one of its objects already belongs to something else',
    'Rename the object through the parameters, or remove the other owner.',
  ],
  [
    /field is immutable|updates to statefulset spec/,
    'it changes a field that Kubernetes does not let change',
    'Roll back, or delete that object so that Helm makes it anew.',
  ],
  [/exceeded quota/, "it exceeds the namespace's quota", 'Ask for less, or have the quota raised.'],
  [
    /admission webhook .* denied/,
    "the cluster's admission policy refuses one of its objects",
    'Change the parameters to meet the policy.',
  ],
  [
    /deadline exceeded|timed out|timeout waiting/,
    'its Pods or claims did not become ready in time',
    'Fix the unready Pods and claims, then reconcile. If they are only slow, raise the timeout of the module.',
  ],
  [
    /template: |execution error|parse error|don't meet the specifications/,
    'its chart does not accept these values',
    'Edit the Release: the preview shows the same error with its place.',
  ],
];

function suspended({ kind, namespace, name }: FluxState): Cause {
  return waiting(
    `The ${kind} ${namespace}/${name} is suspended, so Flux leaves it alone.`,
    'Ask a platform engineer to resume it.',
  );
}

export function ociCause(source: FluxState, packageName: string): Cause {
  const { message = '' } = readyCondition(source) ?? {};
  const state = linkStateOf(source);
  if (state === 'suspended') return suspended(source);
  if (state !== 'failing')
    return waiting(`Flux is pulling the Package ${packageName}.`, 'Wait: this usually takes seconds.', message);
  const reading = read(sourceReadings, message);
  return failing(
    `Flux cannot pull the Package ${packageName}${reading ? `: ${reading.meaning}` : ''}.`,
    reading?.next ?? "Check the Package's repository, tag and credentials, then reconcile.",
    message,
  );
}

export function helmRepositoryCause(source: FluxState): Cause {
  const { message } = readyCondition(source) ?? {};
  const state = linkStateOf(source);
  if (state === 'suspended') return suspended(source);
  if (state !== 'failing')
    return waiting("Flux is reading the Package's charts from KuboCD.", 'Wait: this usually takes seconds.', message);
  return failing(
    "Flux cannot read the Package's charts from the KuboCD controller, which serves them.",
    "Ask a platform engineer to check that KuboCD runs and that Flux's source-controller can reach it, then reconcile.",
    message,
  );
}

/** Of the HelmReleases that are not ready, the one that holds up the others. */
export function helmCause(helmReleases: FluxState[]): Cause | undefined {
  const rankOf = (state: FluxState): number =>
    readyCondition(state)?.reason === 'DependencyNotReady'
      ? 3
      : ['failing', 'suspended', 'progressing'].indexOf(linkStateOf(state));
  const [worst] = helmReleases.filter((state) => linkStateOf(state) !== 'ready').sort((a, b) => rankOf(a) - rankOf(b));
  if (!worst) return undefined;
  const { name, conditions } = worst;
  const ready = readyCondition(worst);
  const state = linkStateOf(worst);
  if (state === 'suspended') return suspended(worst);
  if (ready?.reason === 'DependencyNotReady') {
    return waiting(
      `The HelmRelease ${name} waits for another that it depends on.`,
      'Wait: Flux tries again by itself.',
      ready.message,
    );
  }
  if (state !== 'failing')
    return waiting(`Helm is rolling out ${name}.`, 'Wait for its Pods to become ready.', ready?.message);

  // After a rollback or an uninstall, Ready tells of that remedy, and only Released still tells what went wrong.
  const { reason = '', message = '' } =
    conditions.find(({ type, status }) => type === 'Released' && status === 'False') ?? ready ?? {};
  const verb = { InstallFailed: 'install', UpgradeFailed: 'upgrade', TestFailed: 'test' }[reason] ?? 'deploy';
  const reading = read(helmReadings, message);
  const gaveUp = conditions.some(({ type, status }) => type === 'Stalled' && status === 'True');
  const next = reading?.next ?? 'Correct the Release, or roll it back.';
  return failing(
    `Helm failed to ${verb} ${name}${reading ? `: ${reading.meaning}` : ''}.`,
    gaveUp ? `${next} Flux has stopped retrying until the Release changes or you reconcile.` : next,
    message,
  );
}

/** Why Git's state does not reach the cluster, if Flux says so. */
export function syncObstacle(sync: FluxState[]): Cause | undefined {
  const stuck = sync.find((state) => ['failing', 'suspended'].includes(linkStateOf(state)));
  if (!stuck) return undefined;
  if (stuck.suspended) return { ...suspended(stuck), level: 'failing' };
  const { reason = '', message } = readyCondition(stuck) ?? {};
  const label = `${stuck.kind} ${stuck.namespace}/${stuck.name}`;
  if (stuck.kind !== 'Kustomization') {
    return failing(
      `Flux cannot fetch the repository of the ${label}.`,
      'Ask a platform engineer to check its address and credentials.',
      message,
    );
  }
  return failing(
    `The Flux ${label} fails to ${reason === 'BuildFailed' ? 'build' : 'apply'} its folder, so changes there do not reach the cluster.`,
    'Correct the file at fault, which may belong to another Release, then reconcile.',
    message,
  );
}
