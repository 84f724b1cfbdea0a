import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { fetchPackage } from '@slipway/artifact';
import { readYamlDocuments, writeYaml } from '@slipway/gotemplate/yaml';
import { readTarGzip } from '@slipway/helm';
import {
  loadPackage,
  readRelease,
  readSettings,
  renderRelease,
  type JsonObject,
  type LoadedPackage,
} from '@slipway/kubocd';
import { program, removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { builtCli } from '@slipway/testbed/slipway';
import { packSamples } from '../company.js';
import { inProject } from '../portal.js';

const RELEASES = 1000;
const TEAMS = 40;
const RUNS = 3;
const PREFIX = 'registry.example.com/packages';

function releaseOf(name: string, namespace: string, source: string, parameters: JsonObject): JsonObject {
  const [repository, tag = ''] = source.split(':');
  const spec = { package: { repository: `${PREFIX}/${repository}`, tag }, parameters };
  return { apiVersion: 'kubocd.kubotal.io/v1alpha1', kind: 'Release', metadata: { name, namespace }, spec };
}

/** No two are alike, and their texts, switches and secrets make the checks render many of them more than once. */
function numbered(number: number): JsonObject {
  const [name, namespace] = [`app-${number}`, `team-${number % TEAMS}`];
  if (number === 0) return releaseOf(name, namespace, 'ingress-controller:3.1.0-p01', {});
  if (number === 1) return releaseOf(name, namespace, 'uptime-operator:1.1.0-p01', {});
  if (number % 10 === 2) return releaseOf(name, namespace, 'uptime-check:1.0.0-p01', { service: `app-${number + 1}` });
  if (number % 5 === 0) {
    const auth: JsonObject =
      number % 4 === 0 ? { password: `sample-password-${number}` } : { secretName: `${name}-credentials` };
    return releaseOf(name, namespace, 'postgres:17.2.0-p01', { auth, storage: `${number}Gi`, ui: number % 3 === 0 });
  }
  return releaseOf(name, namespace, `webapp:1.0.0-p0${2 - (number % 2)}`, {
    image: `example.com/${name}:1.${number}`,
    port: 8000 + number,
    replicas: 1 + (number % 6),
    env: { REGION: `region-${number % 7}`, WORKERS: String(number % 16) },
    ...(number % 2 === 0 && { public: true, host: `site-${number}` }),
    ...(number % 3 === 0 && { monitoring: true, args: ['--greeting', `Hello, number ${number}`] }),
    ...(number % 4 === 0 && { configFiles: [{ name: 'app.yaml', content: `id: ${number}\nlog:\n  level: info\n` }] }),
  });
}

/** The arguments and values of `helm template` for each enabled module. Helm gets the values ready-made. */
async function helmRuns(folder: string, releases: JsonObject[]): Promise<{ args: string[]; input: string }[]> {
  const files = readdirSync(join(folder, 'fleet'), { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.yaml'),
  );
  const objects = files.flatMap((file) => readYamlDocuments(readFileSync(join(folder, 'fleet', file), 'utf8')));
  const settings = readSettings(objects.map(({ value }) => value));
  const loaded = new Map<string, LoadedPackage>();
  const runs = [];
  for (const release of releases.map(readRelease)) {
    const source = release.spec.package;
    const unpacked = join(folder, 'charts', source.repository, source.tag);
    let current = loaded.get(unpacked);
    if (!current) {
      const { layer } = await fetchPackage(source, { layout: join(folder, 'layout') });
      mkdirSync(unpacked, { recursive: true });
      for (const [name, bytes] of readTarGzip(layer)) writeFileSync(join(unpacked, name), bytes);
      loaded.set(unpacked, (current = loadPackage(layer)));
    }
    for (const module of renderRelease({ release, package: current, settings }).modules.filter(
      ({ enabled }) => enabled,
    )) {
      const chart = join(unpacked, `${module.chart?.name}-${module.chart?.version}.tgz`);
      const args = [
        'template',
        module.helmReleaseName,
        chart,
        '-n',
        module.targetNamespace,
        '--include-crds',
        '-f',
        '-',
      ];
      runs.push({ args, input: JSON.stringify(module.values) });
    }
  }
  return runs;
}

function timed(path: string, args: string[], input = ''): { seconds: number; stdout: string } {
  const start = performance.now();
  const env = { ...process.env, KUBECONFIG: devNull };
  const { status, stdout, stderr } = spawnSync(path, args, { input, env, encoding: 'utf8', maxBuffer: 1 << 28 });
  if (status !== 0) throw new Error(`${path} ${args.join(' ')} failed:\n${stderr}${stdout.slice(0, 2000)}`);
  return { seconds: (performance.now() - start) / 1000, stdout };
}

/** One cold `slipway check` of a folder, against `helm template` for each of its Releases in turn. */
export async function run(): Promise<void> {
  const folder = scratchFolder('bench-check');
  try {
    const [fleet, layout] = [join(folder, 'fleet'), join(folder, 'layout')];
    await packSamples(layout);
    cpSync(inProject('examples/gitops/clusters/dev'), fleet, {
      recursive: true,
      filter: (path) => !path.endsWith('releases'),
    });
    const releases = Array.from({ length: RELEASES }, (_, number) => numbered(number));
    const runs = await helmRuns(folder, releases);
    for (const [number, release] of releases.entries())
      writeFileSync(join(fleet, `app-${number}.yaml`), writeYaml(release));

    const command = [builtCli, 'check', fleet, '--layout', layout, '--json'];
    const checks = Array.from({ length: RUNS }, () => timed(process.execPath, command)).sort(
      (a, b) => a.seconds - b.seconds,
    );
    const { seconds = 0, stdout = '' } = checks[RUNS >> 1] ?? {};
    if ((JSON.parse(stdout) as { releases: number }).releases !== RELEASES)
      throw new Error('Not every Release was checked.');
    const helm = runs.reduce((sum, { args, input }) => sum + timed(program('helm'), args, input).seconds, 0);
    console.table([
      {
        Releases: RELEASES,
        'helm runs': runs.length,
        'helm template s': Number(helm.toFixed(1)),
        'slipway check s': Number(seconds.toFixed(2)),
        'times as fast': Number((helm / seconds).toFixed(1)),
        target: 5,
      },
    ]);
  } finally {
    await removeFolder(folder);
  }
}
