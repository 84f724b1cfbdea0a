import { readFileSync } from 'node:fs';
import { startPostgres } from '@slipway/testbed/postgres';
import { auditQueries, fillAudit } from '../audit-load.js';
import { type Fleet, repository, settle, startFleet } from '../fleet.js';

/** SLIPWAY_BENCH_RELEASES gives a quicker run. It must be a multiple of 500. */
const size = Number(process.env.SLIPWAY_BENCH_RELEASES ?? 10_000);
const entriesPerRelease = 100;
const [warmUps, requests, listings] = [10, 41, 5];

const releaseQueries = {
  'Releases: all': '/api/releases?cluster=fleet',
  'Releases: need attention': '/api/releases?attention=any&sort=status',
  'Releases: failing': '/api/releases?attention=failing&sort=status',
  'Releases: drifted': '/api/releases?attention=drifted&sort=status',
  'Releases: outdated': '/api/releases?attention=outdated&sort=status',
  'Releases: of a namespace': '/api/releases?namespace=team-7&sort=status',
  'Releases: of a version': `/api/releases?repository=${repository}&tag=1.0.0-p02&sort=name&order=desc`,
  'Releases: of a phase': '/api/releases?phase=WAIT_OCI&sort=namespace',
  'Releases: search': '/api/releases?search=app-7&sort=status',
  'Releases: search, no match': '/api/releases?search=nowhere&sort=status',
};

export async function run(): Promise<void> {
  const postgres = await startPostgres();
  const fleets: Fleet[] = [];
  try {
    for (const releases of [size / 10, size]) {
      const fleet = await startFleet(releases, postgres.url);
      fleets.push(fleet);
      await fillAudit(fleet.databaseUrl, 0, releases * entriesPerRelease);
      settle(fleet);
    }
    const [tenth, whole] = fleets as [Fleet, Fleet];
    const [listing = NaN] = await medians([() => whole.listFromCluster()], 1, listings);
    const rows: Record<string, object> = {};
    for (const [label, path] of Object.entries({ ...releaseQueries, ...auditQueries })) {
      const [small = NaN, large = NaN] = await medians(
        [tenth, whole].map(
          ({ portal }) =>
            () =>
              portal.call(path),
        ),
        warmUps,
        requests,
      );
      const page = await whole.portal.call<{ items: unknown[] }>(path);
      rows[label] = {
        items: page.items.length,
        kB: round(Buffer.byteLength(JSON.stringify(page)) / 1000),
        ms: round(large),
        'times as fast as the listing': Math.round(listing / large),
        'ms at a tenth': round(small),
        growth: round(large / small),
      };
    }
    console.table(rows);
    const status = readFileSync(`/proc/${whole.portal.pid}/status`, 'utf8');
    console.table({
      Releases: size,
      'audit entries': size * entriesPerRelease,
      'listing from the API server (ms)': Math.round(listing),
      'that listing (MB)': round((await whole.listFromCluster()).length / 1e6),
      "the server's peak memory (MB)": Math.round((Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6),
    });
  } finally {
    await Promise.all(fleets.map((fleet) => fleet.stop()));
    await postgres.stop();
  }
}

/** The median time of each call in milliseconds. They take turns, so that a busy moment slows them alike. */
async function medians(calls: (() => Promise<unknown>)[], unmeasured: number, measured: number): Promise<number[]> {
  const times = calls.map((): number[] => []);
  for (let turn = -unmeasured; turn < measured; turn++) {
    for (const [at, call] of calls.entries()) {
      const start = performance.now();
      await call();
      if (turn >= 0) times[at]?.push(performance.now() - start);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[Math.floor(measured / 2)] ?? NaN);
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}
