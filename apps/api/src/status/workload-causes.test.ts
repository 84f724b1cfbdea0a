import { expect, test } from 'vitest';
import { claimCause, controllerCause, type Pod, podCause } from './workload-causes.js';

const metadata = { name: 'web-1' };
const warning = (reason: string, message: string) => [
  {
    about: { apiVersion: 'v1', kind: 'Pod', namespace: 'shop', name: 'web-1', uid: '' },
    reason,
    message,
    count: 1,
    time: new Date(),
  },
];
const waits = (reason: string, terminated?: { reason: string; exitCode: number }) => ({
  containerStatuses: [
    { name: 'app', image: 'app:1', ready: false, state: { waiting: { reason } }, lastState: { terminated } },
  ],
});

test.each<[Pod['status'], ReturnType<typeof warning>, string]>([
  [
    waits('ImagePullBackOff'),
    warning('Failed', 'Failed to pull image "app:1": 401 Unauthorized'),
    'the registry refuses access',
  ],
  [waits('InvalidImageName'), [], 'app:1 is not a valid image name'],
  [waits('CrashLoopBackOff', { reason: 'Error', exitCode: 2 }), [], 'crashes with exit code 2'],
  [waits('CrashLoopBackOff', { reason: 'OOMKilled', exitCode: 137 }), [], 'runs out of memory'],
  [waits('CreateContainerConfigError'), [], 'cannot be set up'],
  [{ conditions: [{ type: 'PodScheduled', status: 'False' }] }, [], 'No node can take'],
  [
    { phase: 'Pending', ...waits('ContainerCreating') },
    warning('FailedMount', 'secret "db" not found'),
    'cannot be mounted',
  ],
  [{ phase: 'Running' }, warning('Unhealthy', 'Readiness probe failed'), 'fails its health check'],
  [{ conditions: [{ type: 'Ready', status: 'True' }] }, warning('Unhealthy', 'earlier'), 'no cause'],
  [{ phase: 'Succeeded' }, [], 'no cause'],
])('a Pod with the status %j', (status, warnings, words) => {
  expect(podCause({ metadata, spec: {}, status }, warnings)?.sentence ?? 'no cause').toContain(words);
});

test('a claim names its storage class, and a controller its refusal', () => {
  const claim = { metadata, spec: { storageClassName: 'fast' }, status: { phase: 'Pending' } };
  expect(claimCause(claim, warning('ProvisioningFailed', 'not found'))).toMatchObject({
    level: 'failing',
    sentence: expect.stringContaining('storage class fast'),
  });
  expect(claimCause({ ...claim, status: { phase: 'Bound' } }, [])).toBeUndefined();
  expect(
    controllerCause({ metadata, spec: { selector: {} } }, warning('FailedCreate', 'exceeded quota'))?.message,
  ).toBe('exceeded quota');
});
