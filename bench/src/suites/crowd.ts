import { setTimeout as sleep } from 'node:timers/promises';
import { createDatabase, startPostgres } from '@slipway/testbed/postgres';
import { appText, startCompany, teams, usual, webapp } from '../company.js';
import { numbers } from '../numbers.js';
import { peakMegabytes, send, signedIn } from '../portal.js';
import { milliseconds, quantile, rounded } from '../timing.js';

const people = 200;
const rounds = 5;
/** Between one page and the next. Everyone takes the first step at the same instant. */
const longestPause = 2000;

/** The calls of each page that a developer opens on the way to a preview, which a browser makes together. */
function visitOf(person: number, round: number): Record<string, [path: string, body?: object][]> {
  const app = (person % teams) + teams * round;
  const release = `/api/releases/c0/team-${app % teams}/app-${app}`;
  const draft = appText(teams * (1000 + person) + (person % teams), round);
  return {
    catalog: [['/api/session'], ['/api/packages?limit=48'], ['/api/packages/categories']],
    Package: [[`/api/package?repository=${webapp}`], [`/api/package/versions?repository=${webapp}`]],
    Releases: [['/api/releases?sort=status'], ['/api/fleet'], ['/api/clusters']],
    Release: [[release], [`${release}/status`]],
    Editor: [[`/api/package/version?repository=${webapp}&tag=1.0.0-p01`], ['/api/clusters/c0/preview-inputs']],
    preview: [['/api/plans', { edits: [{ cluster: 'c0', manifest: draft }] }]],
  };
}

/** Many developers at once, each with a session and an open event stream, browsing and previewing. */
export async function run(): Promise<void> {
  const postgres = await startPostgres();
  try {
    console.table({ embedded: await timeCrowd(), PostgreSQL: await timeCrowd(createDatabase(postgres.url)) });
  } finally {
    await postgres.stop();
  }
}

async function timeCrowd(databaseUrl?: string): Promise<Record<string, number>> {
  const company = await startCompany(usual, people, databaseUrl);
  const { url, links } = company.portal;
  const leaving = new AbortController();
  const times = { browsing: [] as number[], previews: [] as number[] };
  const errors: unknown[] = [];
  const fail = (error: unknown): unknown => leaving.signal.aborted || errors.push(error);

  async function visit(link: string, person: number): Promise<void> {
    const headers = await signedIn(link);
    fetch(`${url}/api/events`, { headers, signal: leaving.signal })
      .then(async (stream) => fail(`An event stream ended: ${await stream.text()}`))
      .catch(fail);
    for (const round of numbers(rounds)) {
      for (const [page, calls] of Object.entries(visitOf(person, round))) {
        const open = (): Promise<unknown> =>
          Promise.all(calls.map(([path, body]) => send(url + path, headers, body).catch(fail)));
        times[page === 'preview' ? 'previews' : 'browsing'].push(await milliseconds(open));
        await sleep(Math.random() * longestPause);
      }
    }
  }

  try {
    const time = await milliseconds(() => Promise.all(links.slice(1).map(visit)));
    if (errors.length > 0) console.error(errors[0]);
    return {
      people: links.length - 1,
      pages: times.browsing.length + times.previews.length,
      errors: errors.length,
      seconds: rounded(time / 1000),
      'page p50 (ms)': rounded(quantile(times.browsing, 0.5)),
      'page p95 (ms)': rounded(quantile(times.browsing, 0.95)),
      'preview p50 (ms)': rounded(quantile(times.previews, 0.5)),
      'preview p95 (ms)': rounded(quantile(times.previews, 0.95)),
      'peak memory (MB)': peakMegabytes(company.portal),
    };
  } finally {
    leaving.abort();
    await company.stop();
  }
}
