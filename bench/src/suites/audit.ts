import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { startServer } from '@slipway/api';
import { startPostgres } from '@slipway/testbed/postgres';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { auditQueries, fillAudit } from '../audit-load.js';
import { send, signedIn } from '../portal.js';
import { medians, rounded } from '../timing.js';

const sizes = [100_000, 1_000_000];
const runs = 15;
const grants = {
  'one namespace': [{ namespaces: ['team-7'] }],
  'a prefix': [{ namespaces: ['team-1*'] }],
  'three grants': [{ namespaces: ['team-7', 'team-9'] }, { namespaces: ['team-2*'], clusters: ['edge'] }],
  'nothing to see': [{ namespaces: ['new-*'] }],
};
const narrowFilters = ['', 'action=merge', 'actor=robot', 'namespace=team-8'];

type Call = [label: string, path: string, headers: Record<string, string>];

/** First pages of the audit trail in PostgreSQL at two sizes, for the administrator and for narrow grants. */
export async function run(): Promise<void> {
  const [folder, postgres, adminToken] = [scratchFolder('bench'), await startPostgres(), crypto.randomUUID()];
  const configFile = join(folder, 'slipway.yaml');
  writeFileSync(configFile, JSON.stringify(settings()));
  process.env.SLIPWAY_LOG_LEVEL = 'error';
  const options = { configFile, dataDir: join(folder, 'data'), port: 0, adminToken, databaseUrl: postgres.url };
  const server = await startServer(options);
  try {
    const admin = { authorization: `Bearer ${adminToken}` };
    const calls = Object.entries(auditQueries).map(([label, path]): Call => [label, path, admin]);
    for (const { user, url } of server.links.items) {
      const headers = await signedIn(url);
      calls.push(...narrowFilters.map((query): Call => [`${user.name} ${query}`, `/api/audit?${query}`, headers]));
    }

    const table: Record<string, Record<string, number>> = {};
    for (const [at, size] of sizes.entries()) {
      await fillAudit(postgres.url, sizes[at - 1] ?? 0, size);
      for (const [label, path, headers] of calls) {
        const { ms, kB } = await measure(server.url + path, headers);
        table[label] = { ...table[label], [`ms at ${size}`]: ms, kB };
      }
    }
    console.table(table);
    console.table([await measureExport(`${server.url}/api/audit/export?action=create`, admin)]);
  } finally {
    await server.close();
    await Promise.all([postgres.stop(), removeFolder(folder)]);
  }
}

function settings(): object {
  const users = Object.entries(grants).map(([name, held], at) => ({ id: `user-${at}`, name, held }));
  return {
    clusters: ['fleet', 'edge'].map((name) => ({ name, git: { url: './absent.git' } })),
    users: users.map(({ id, name }) => ({ id, name })),
    grants: users.flatMap(({ id, held }) => held.map((grant) => ({ role: 'viewer', users: [id], ...grant }))),
  };
}

async function measure(url: string, headers: Record<string, string>): Promise<{ ms: number; kB: number }> {
  const [median = NaN] = await medians([() => send(url, headers)], runs);
  return { ms: rounded(median), kB: Math.round(Buffer.byteLength(await send(url, headers)) / 1000) };
}

async function measureExport(url: string, headers: Record<string, string>): Promise<Record<string, number>> {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const liveHeap = (): number => {
    collect();
    return process.memoryUsage().heapUsed;
  };
  const [heapBefore, start] = [liveHeap(), performance.now()];
  let [bytes, heapPeak, sampleAt] = [0, heapBefore, 0];
  for await (const chunk of (await fetch(url, { headers })).body as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > sampleAt) [heapPeak, sampleAt] = [Math.max(heapPeak, liveHeap()), bytes + 10e6];
  }
  return {
    'CSV export, MB': Math.round(bytes / 1e6),
    seconds: Math.round((performance.now() - start) / 1000),
    'live heap growth, MB': Math.round((heapPeak - heapBefore) / 1e6),
  };
}
