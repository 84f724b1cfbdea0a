import { execFileSync } from 'node:child_process';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TestRemote } from '@slipway/testbed/git';
import { startPostgres } from '@slipway/testbed/postgres';
import { program } from '@slipway/testbed/programs';
import { startRegistry } from '@slipway/testbed/registry';
import { builtCli, startSlipway } from '@slipway/testbed/slipway';
import { expect, onTestFinished, test } from 'vitest';
import { startConnectedCluster } from './connected-cluster.js';
import { probe, probeCatalog } from './git-fleet.js';
import { adminToken, type Client, client } from './portal.js';

async function everything(portal: Client, path: string) {
  const items = [];
  for (let cursor = ''; ;) {
    const { body } = await portal.get(`${path}&limit=500${cursor}`);
    items.push(...body.items);
    if (!body.next) return items;
    cursor = `&cursor=${body.next}`;
  }
}

test(
  'two replicas under 200 concurrent Changes lose none and repeat none, whatever fails',
  { timeout: 400_000 },
  async () => {
    const remote = new TestRemote({ 'dev/README.md': 'Releases\n' });
    const [postgres, registry, { kubernetes, kubeconfig }] = await Promise.all([
      startPostgres(),
      startRegistry(),
      startConnectedCluster(remote.folder),
    ]);
    onTestFinished(async () => {
      await Promise.all([postgres.stop(), registry.stop(), kubernetes.stop()]);
      await remote.remove();
    });
    await probeCatalog(remote.folder);
    execFileSync(process.execPath, [
      builtCli,
      'pack',
      join(remote.folder, 'package.yaml'),
      '--push',
      `${registry.host}/packages`,
    ]);
    const release = (name: string) =>
      probe(name).replace('registry.example.com', registry.host).replace('1.0.0', '1.1.0');

    const configFile = join(remote.folder, 'slipway.yaml');
    const clusters = [
      { name: 'git', git: { url: remote.url, path: 'dev' } },
      { name: 'api', kubeconfig },
    ];
    writeFileSync(configFile, JSON.stringify({ catalog: [{ prefix: `${registry.host}/packages` }], clusters }));
    const start = async (name: string) => {
      const env = { DATABASE_URL: postgres.url, SLIPWAY_ADMIN_TOKEN: adminToken };
      const server = await startSlipway({ dataDir: join(remote.folder, name), configFile, env });
      onTestFinished(() => server.stop());
      return { server, ...client(() => server.url, { authorization: `Bearer ${adminToken}` }) };
    };
    // The first to start watches the cluster, so killing it forces a takeover.
    const doomed = await start('doomed');
    const survivor = await start('survivor');
    const plan = async () =>
      (await survivor.post('/api/plans', { edits: [{ cluster: 'api', manifest: release('a') }] })).body.findings;
    await expect.poll(async () => (await plan()).filter(({ severity }) => severity !== 'info')).toEqual([]);

    // Only `doomed` takes this Change and only it watches the cluster, so the survivor's pages hear through the database.
    const stream = await survivor.stream('/api/events');
    stream.ended.catch(() => {});
    await expect.poll(() => stream.text).toContain('"cluster":"api"');
    expect(stream.text).not.toContain('shop');
    const first = await doomed.post('/api/changes', {
      edits: [{ cluster: 'api', manifest: release('seen') }],
      message: 'seen',
    });
    await expect.poll(() => stream.text).toMatch(/"cluster":"api","namespaces":\[[^\]]*"shop"/);

    const answers = new Map<string, number | undefined>([['seen', first.status]]);
    async function wave(label: string, count: number, replicas: Client[], trouble: () => unknown) {
      const requests = Array.from({ length: count }, async (_, at) => {
        const name = `${label}-${at}`;
        const edits = [{ cluster: at % 5 === 0 ? 'api' : 'git', manifest: release(name) }];
        const reply = await replicas[at % replicas.length]!.post('/api/changes', { edits, message: name }).catch(
          () => undefined,
        );
        answers.set(name, reply?.status);
      });
      await Promise.race(requests);
      await trouble();
      await Promise.all(requests);
    }
    await wave('killed', 200, [doomed, survivor], async () => {
      await doomed.server.stop();
      await postgres.restart();
    });
    const both = [survivor, await start('newcomer')];
    await wave('no-git', 20, both, () => renameSync(remote.url, `${remote.url}.away`));
    renameSync(`${remote.url}.away`, remote.url);
    await wave('no-registry', 20, both, () => registry.stop());
    await wave('no-api', 20, both, () => kubernetes.halt());
    await kubernetes.resume();

    // A delivery of which nothing is found is given up after two minutes. This makes them pass.
    const sql = (statement: string) =>
      execFileSync(program('psql'), [postgres.url, '-Atc', statement], { encoding: 'utf8' }).trim();
    sql(`UPDATE "Change" SET "createdAt" = "createdAt" - interval '5 minutes'`);
    await expect.poll(() => sql(`SELECT count(*) FROM "Delivery" WHERE state = 'pending'`)).toBe('0');

    const inGit = remote
      .git('log', '--format=%s', 'main')
      .split('\n')
      .filter((subject) => answers.has(subject));
    const inCluster = (
      await kubernetes.kubectl(['get', 'releases', '-A', '-o', 'jsonpath={.items[*].metadata.name}'])
    ).split(' ');
    const landed = [...inGit, ...inCluster].sort();
    const audit = await everything(survivor, '/api/audit?kind=Release');
    const audited = (outcome: string) =>
      audit
        .filter((entry) => entry.outcome === outcome)
        .map(({ name }) => name)
        .sort();
    const recorded = sql('SELECT message FROM "Change"').split('\n').sort();

    expect(audited('succeeded')).toEqual(landed);
    expect([...landed, ...audited('failed')].sort()).toEqual(recorded);
    expect(landed).toEqual(
      expect.arrayContaining([...answers].flatMap(([name, status]) => (status === 201 ? name : []))),
    );
    expect(landed.filter((name) => name.startsWith('no-registry'))).toHaveLength(20);
    for (const replica of both) {
      await expect
        .poll(async () => (await everything(replica, '/api/releases?')).map(({ name }) => name).sort())
        .toEqual(landed);
    }
  },
);
