import { startPostgres } from '@slipway/testbed/postgres';
import { auditQueries, fillAudit } from '../audit-load.js';
import { type Fleet, repository, settle, startFleet } from '../fleet.js';
import { peakMegabytes } from '../portal.js';
import { medians, milliseconds, rounded } from '../timing.js';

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
    const [listing = NaN] = await medians([() => whole.listFromCluster()], listings, 1);
    const rows: Record<string, object> = {};
    for (const [label, path] of Object.entries({ ...releaseQueries, ...auditQueries })) {
      const [small = NaN, large = NaN] = await medians(
        [tenth, whole].map(
          ({ portal }) =>
            () =>
              portal.call(path),
        ),
        requests,
        warmUps,
      );
      const page = await whole.portal.call<{ items: unknown[] }>(path);
      rows[label] = {
        items: page.items.length,
        kB: rounded(Buffer.byteLength(JSON.stringify(page)) / 1000),
        ms: rounded(large),
        'times as fast as the listing': Math.round(listing / large),
        'ms at a tenth': rounded(small),
        growth: rounded(large / small),
      };
    }
    console.table(rows);
    const burst = await milliseconds(() => whole.breakReleases(size / 5));
    console.table({
      Releases: size,
      'audit entries': size * entriesPerRelease,
      'listing from the API server (ms)': Math.round(listing),
      'that listing (MB)': rounded((await whole.listFromCluster()).length / 1e6),
      'a fifth of them made to fail, until the portal shows all (s)': rounded(burst / 1000),
      "the server's peak memory (MB)": peakMegabytes(whole.portal),
    });
  } finally {
    await Promise.all(fleets.map((fleet) => fleet.stop()));
    await postgres.stop();
  }
}
