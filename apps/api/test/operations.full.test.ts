import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createDatabase } from '@slipway/testbed/postgres';
import { freePort, removeFolder, scratchFolder } from '@slipway/testbed/programs';
import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { backUpData, diagnose, restoreData } from '../dist/index.js';
import { release, submit } from './edits.js';
import { type Portal, startPortal } from './portal.js';

const folder = scratchFolder('operations');
const emptyDatabase = () => createDatabase(process.env.SLIPWAY_TEST_POSTGRES!);
const rowsIn = (file: string) =>
  gunzipSync(readFileSync(file))
    .toString()
    .split('\n')
    .filter((line) => line.startsWith('{"') && !line.includes('slipwayBackup'));
const backup = join(folder, 'backup.gz');
let portal: Portal;

beforeAll(async () => {
  portal = await startPortal();
});
afterAll(() => portal.stop().then(() => removeFolder(folder)));

test('a backup moves between PostgreSQL and the embedded database, and the portal carries on from it', async () => {
  const developer = await portal.signIn('developer');
  const { body: change } = await submit(developer, [{ cluster: 'dev', manifest: release('kept') }], {
    message: 'Déjà "vu"\u2028',
  });
  const audit = async () => (await developer.get('/api/audit?name=kept')).body.items;
  const before = await audit();

  const metricsPort = await freePort();
  await portal.restart(async () => {
    const embedded = { dataDir: join(folder, 'embedded') };
    const rows = await backUpData(portal.options, backup);
    expect(await restoreData(embedded, backup)).toBe(rows);
    await backUpData(embedded, join(folder, 'again.gz'));
    expect(rowsIn(join(folder, 'again.gz')).sort()).toEqual(rowsIn(backup).sort());
    Object.assign(portal.options, { databaseUrl: emptyDatabase(), metricsPort });
    await restoreData(portal.options, join(folder, 'again.gz'));
  });

  expect(await audit()).toEqual(before);
  expect((await developer.get(`/api/changes/${change.id}`)).body).toEqual(change);
  expect((await submit(developer, [{ cluster: 'dev', manifest: release('later') }])).status).toBe(201);
  const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  expect(metrics).toContain('slipway_deliveries{cluster="dev",route="commit",state="delivered"} 2');
  expect(metrics).toContain('slipway_connection_up{cluster="dev",source="git"} 1');
  expect(metrics).toContain(
    'slipway_http_request_duration_seconds_count{method="POST",route="/api/changes",status="201"} 1',
  );
});

test('a restore refuses a database in use and a damaged file, and leaves nothing half loaded', async () => {
  await expect(restoreData(portal.options, backup)).rejects.toThrow('not empty');
  const target = { dataDir: folder, databaseUrl: emptyDatabase() };
  const damaged = join(folder, 'damaged.gz');
  for (const [bytes, cause] of [
    [readFileSync(backup).subarray(0, -200), 'unexpected end of file'],
    [gzipSync(gunzipSync(readFileSync(backup)).subarray(0, -4)), 'cut short'],
    [gzipSync('hello'), 'not a backup'],
  ] as const) {
    writeFileSync(damaged, bytes);
    await expect(restoreData(target, damaged)).rejects.toThrow(cause);
  }
  expect(await restoreData(target, backup)).toBeGreaterThan(0);
});

test('a populated database from the first release opens whole after all later migrations', async () => {
  const stored = fileURLToPath(new URL('fixtures/format-1.backup.gz', import.meta.url));
  const databaseUrl = emptyDatabase();
  await restoreData({ dataDir: folder, databaseUrl }, stored);
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const sections = gunzipSync(readFileSync(stored))
    .toString()
    .split(/^TABLE /m)
    .slice(1);
  for (const [table, ...lines] of sections.map((section) => section.split('\n'))) {
    const { rows } = await client.query(`SELECT to_jsonb(t) AS row FROM "${table}" t`);
    const expected = lines
      .filter((line) => line.startsWith('{'))
      .map((line) => expect.objectContaining(JSON.parse(line)));
    expect(rows.map(({ row }) => row)).toEqual(expect.arrayContaining(expected));
  }
  await client.end();
  expect(sections.find((section) => section.startsWith('AuditEntry'))).toContain('"action": "create"');
});

test('the doctor passes a sound configuration, and says how to mend each broken connection', async () => {
  const sound = await diagnose(join(portal.options.dataDir, 'sample/slipway.yaml'), portal.options.databaseUrl);
  expect(sound.filter(({ remedy }) => remedy)).toEqual([]);
  expect(sound.map(({ subject }) => subject)).toEqual(expect.arrayContaining(['database', 'prod-eu: git']));

  const closed = `127.0.0.1:${await freePort()}`;
  const clusters = [
    {
      name: 'a',
      git: { url: join(portal.options.dataDir, 'sample/fleet.git'), path: 'nowhere' },
      kubeconfig: { file: 'absent' },
    },
  ];
  writeFileSync(
    join(folder, 'broken.yaml'),
    JSON.stringify({
      clusters,
      users: [{ id: 'a', name: 'A', groups: ['shop'] }],
      grants: [{ role: 'viewer', groups: ['shpo'] }],
      oidc: { issuer: `http://${closed}`, clientId: 'a' },
    }),
  );
  const [, ...broken] = await diagnose(join(folder, 'broken.yaml'), `postgresql://${closed}/a`);
  expect(broken.map(({ remedy }) => remedy)).toEqual(
    ['spelling', 'DATABASE_URL', 'oidc.issuer', 'git.path', 'the file'].map((text) => expect.stringContaining(text)),
  );
});
