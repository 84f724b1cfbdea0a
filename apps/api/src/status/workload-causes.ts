import type { Cause } from '@slipway/contracts';
import type { KubeWarning } from '../kubernetes/events.js';
import type { KubeObject } from '../kubernetes/objects.js';
import { failing, pullReadings, read, waiting } from './wording.js';

interface Condition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
}

interface ContainerState {
  waiting?: { reason?: string; message?: string };
  terminated?: { reason?: string; exitCode: number };
}

interface ContainerStatus {
  name: string;
  image: string;
  ready: boolean;
  state?: ContainerState;
  lastState?: ContainerState;
}

type Typed<Spec, Status> = Pick<KubeObject, 'metadata'> & { spec: Spec; status?: Status };

export type Pod = Typed<
  { volumes?: { persistentVolumeClaim?: { claimName: string } }[] },
  {
    phase?: string;
    conditions?: Condition[];
    initContainerStatuses?: ContainerStatus[];
    containerStatuses?: ContainerStatus[];
  }
>;
export type Claim = Typed<{ storageClassName?: string }, { phase?: string }>;
/** A Deployment, StatefulSet or DaemonSet. */
export type Controller = Typed<{ selector: { matchLabels?: Record<string, string> } }, { conditions?: Condition[] }>;

export function podCause(
  { metadata: { name, deletionTimestamp }, status = {} }: Pod,
  warnings: KubeWarning[],
): Cause | undefined {
  const condition = (wanted: string): Condition | undefined => status.conditions?.find(({ type }) => type === wanted);
  if (deletionTimestamp || status.phase === 'Succeeded' || condition('Ready')?.status === 'True') return undefined;

  for (const container of [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])]) {
    const cause = containerCause(name, container, warnings);
    if (cause) return cause;
  }
  const scheduled = condition('PodScheduled');
  if (scheduled?.status === 'False') {
    return failing(
      `No node can take the Pod ${name}.`,
      'Bind its claims, lower its resource requests, or loosen where it may run.',
      scheduled.message,
    );
  }
  const said = (reason: string): string | undefined => warnings.find((warning) => warning.reason === reason)?.message;
  if (status.phase === 'Pending' && said('FailedMount')) {
    return failing(
      `A volume of the Pod ${name} cannot be mounted.`,
      'Create the Secret, ConfigMap or volume that it names.',
      said('FailedMount'),
    );
  }
  if (said('Unhealthy'))
    return waiting(
      `The Pod ${name} runs, but fails its health check.`,
      'Check its port and the path of its probe, and read its log.',
      said('Unhealthy'),
    );
  return waiting(`The Pod ${name} is starting.`, 'Wait for it.');
}

function containerCause(
  pod: string,
  { name, image, ready, state, lastState }: ContainerStatus,
  warnings: KubeWarning[],
): Cause | undefined {
  const { reason = '', message = '' } = state?.waiting ?? {};
  const container = `container ${name} of the Pod ${pod}`;
  if (reason === 'InvalidImageName')
    return failing(`${image} is not a valid image name.`, "Correct the image in the Release's parameters.", message);
  if (/^(ErrImage|ImagePullBackOff)/.test(reason)) {
    // While the kubelet backs off, only an Event still says why the pull failed.
    const why = warnings.find((warning) => warning.message.startsWith('Failed to pull image'))?.message ?? message;
    const reading = read(pullReadings, why);
    return failing(
      `The image ${image} cannot be pulled${reading ? `: ${reading.meaning}` : ''}.`,
      reading?.next ?? "Check the image in the Release's parameters.",
      why,
    );
  }
  if (reason === 'CreateContainerConfigError') {
    return failing(
      `The ${container} cannot be set up.`,
      'Usually a Secret, a ConfigMap or one of their keys is missing: create it, or correct its name.',
      message,
    );
  }
  const ended = reason === 'CrashLoopBackOff' ? lastState?.terminated : state?.terminated;
  if (ended?.reason === 'OOMKilled')
    return failing(`The ${container} runs out of memory.`, 'Raise its memory limit.', message);
  if (!ready && (reason === 'CrashLoopBackOff' || ended?.exitCode)) {
    return failing(
      `The ${container} crashes${ended ? ` with exit code ${ended.exitCode}` : ''}.`,
      `Read its log: kubectl logs ${pod} -c ${name} --previous`,
      message,
    );
  }
  if (/^(CreateContainerError|RunContainerError)$/.test(reason))
    return failing(`The ${container} cannot be started.`, 'Check its command and its mounts.', message);
  return undefined;
}

export function claimCause({ metadata: { name }, spec, status }: Claim, [warning]: KubeWarning[]): Cause | undefined {
  if (status?.phase === 'Bound') return undefined;
  const storageClass = spec.storageClassName
    ? `the storage class ${spec.storageClassName}`
    : 'the default storage class';
  const explain = warning ? failing : waiting;
  return explain(
    `The claim ${name} has got no volume from ${storageClass}.`,
    'Check that the cluster has this storage class, and room in it.',
    warning?.message,
  );
}

export function controllerCause(
  { metadata: { name }, status }: Controller,
  warnings: KubeWarning[],
): Cause | undefined {
  // A Deployment has a condition for this, and the other kinds only an Event.
  const refusal =
    status?.conditions?.find(({ type, status: holds }) => type === 'ReplicaFailure' && holds === 'True') ??
    warnings.find(({ reason }) => reason === 'FailedCreate');
  return (
    refusal &&
    failing(
      `The cluster refuses to create the Pods of ${name}.`,
      "Check the namespace's quota and Pod security level, and the service account.",
      refusal.message,
    )
  );
}
