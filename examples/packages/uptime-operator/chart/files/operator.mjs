import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const { INTERVAL_SECONDS, TIMEOUT_SECONDS, VERBOSE } = process.env;

async function callApi(path, init = {}) {
  // The token is rotated, so it is read for each call.
  const token = await readFile('/var/run/secrets/kubernetes.io/serviceaccount/token', 'utf8');
  const response = await fetch(`https://kubernetes.default.svc/apis/uptime.example.com/v1/${path}`, {
    ...init,
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/merge-patch+json' },
  });
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return response.json();
}

// A check can only name a Service in its own namespace, and redirects are not followed.
async function probe({ metadata, spec }) {
  try {
    const response = await fetch(`http://${spec.service}.${metadata.namespace}.svc:${spec.port}${spec.path}`, {
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
    });
    const body = await response.text();
    if (response.status >= 400) return { up: false, reason: `Answered ${response.status}` };
    if (!body.includes(spec.expectedText ?? '')) return { up: false, reason: 'The expected text is missing' };
    return { up: true, reason: `Answered ${response.status}` };
  } catch (error) {
    return { up: false, reason: error.cause?.message || error.message };
  }
}

async function reconcile(check) {
  const { namespace, name } = check.metadata;
  const result = await probe(check);
  if (VERBOSE === 'true' || result.up !== check.status?.up) console.log(`${namespace}/${name}: ${result.reason}`);
  await callApi(`namespaces/${namespace}/uptimechecks/${name}/status`, {
    method: 'PATCH',
    body: JSON.stringify({ status: { ...result, checkedAt: new Date().toISOString() } }),
  });
}

process.on('SIGTERM', () => process.exit());
for (;;) {
  await callApi('uptimechecks')
    .then(({ items }) => Promise.all(items.map(reconcile)))
    .catch((error) => console.error(error.message));
  await sleep(INTERVAL_SECONDS * 1000);
}
