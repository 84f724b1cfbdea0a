import { fileURLToPath } from 'node:url';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packToLayout } from '@slipway/artifact';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { kubocd, workspace } from '../../test/render-workspace.js';

const examples = fileURLToPath(new URL('../../../../examples', import.meta.url));
const layout = scratchFolder('check');

beforeAll(async () => {
  const sources = readdirSync(join(examples, 'packages'), { recursive: true }).filter((file) =>
    /-p\d+\.yaml$/.test(file),
  );
  for (const file of sources) await packToLayout(join(examples, 'packages', file), layout);
});
afterAll(() => removeFolder(layout));

const config = kubocd('Config', 'main', 'kubocd', '  defaultContexts: [{ name: base, namespace: demo }]');
const base = kubocd('Context', 'base', 'demo', '  context: { storage: { className: standard } }');
const database = (name, parameters = 'auth: { secretName: credentials }', tag = '17.2.0-p01') =>
  kubocd(
    'Release',
    name,
    'demo',
    `  package: { repository: registry.example.com/packages/postgres, tag: ${tag} }\n  parameters:\n    ${parameters}`,
  );
const flux = (name, path) =>
  `apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: { name: ${name} }\nspec: { path: ${path}, sourceRef: { kind: GitRepository, name: flux-system } }\n`;

function check(files, flags = '--json') {
  const inFleet = Object.entries(files).map(([name, text]) => [`fleet/${name}`, text]);
  return workspace(Object.fromEntries(inFleet)).slipway(`check fleet --layout ${layout} ${flags}`.trim());
}

function faultsOf({ stdout }) {
  const faults = JSON.parse(stdout).findings.filter(({ severity }) => severity !== 'info');
  return faults.map(({ file, line, severity, code }) => `${file}:${line} ${severity} ${code}`);
}

test('the sample clusters are told apart, and pass even strictly', () => {
  const { status, stdout } = workspace().slipway(`check ${examples}/gitops --layout ${layout} --strict --json`);
  const clusters = ['dev', 'prod-eu', 'prod-us', 'staging'].map((name) => `clusters/${name}`);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, clusters, errors: 0, warnings: 0 });
  expect(status).toBe(0);
});

test('each finding has its file and line, and one broken file hides nothing', () => {
  const result = check({
    'settings.yaml': `\uFEFF---\n${config}---\n${base}`.replaceAll('\n', '\r\n'),
    'broken.yml': 'a: b\nc: [\n',
    'context.yaml': kubocd('Context', 'odd', 'demo', '  parents: nobody'),
    'data.yaml': `${database('good')}---\n# The second\n${database('bad', 'auth: { secretName: credentials }\n    size: huge')}`,
    'lost.yaml': database('lost', undefined, '0.0.1'),
  });
  expect(faultsOf(result)).toEqual([
    'fleet/broken.yml:3 error file-invalid',
    'fleet/context.yaml:5 error document-invalid',
    'fleet/data.yaml:17 error parameters-invalid',
    'fleet/lost.yaml:5 error package-unavailable',
  ]);
  expect(result.status).toBe(1);
});

test('a warning fails only with --strict, and the text never shows a secret', () => {
  const files = { 'all.yaml': [config, base, database('db', 'auth: { password: a-long-password }')].join('---\n') };
  const { status, stdout } = check(files, '');
  expect(stdout).toMatch(/^fleet\/all\.yaml:19: warning secret-in-git \(demo\/db\): auth\.password is a secret/);
  expect(stdout).toMatch(/info check-skipped.*\n1 Release on 1 cluster: 0 errors, 1 warning\.\n$/);
  expect(stdout).not.toContain('a-long-password');
  expect([status, check(files, '--strict').status, check(files, '--forbid-secrets').status]).toEqual([0, 1, 1]);
});

test('clusters that Flux bootstraps share folders, and what none of them syncs is parked', () => {
  const cluster = (name, settings) => ({
    [`sites/${name}/sync.yaml`]: `${flux('flux-system', `./sites/${name}`)}---\n${flux('apps', './apps')}`,
    [`sites/${name}/settings.yaml`]: settings,
  });
  const result = check({
    ...cluster('east', `${config}---\n${base}`),
    ...cluster('west', config),
    'apps/db.yaml': database('db'),
    'garage/old.yaml': database('old', 'size: huge'),
    'garage/template.yaml': '{{ not: yaml',
  });
  const { clusters, releases, parked, findings } = JSON.parse(result.stdout);
  expect([clusters, releases, parked]).toEqual([['sites/east', 'sites/west'], 2, ['fleet/garage/old.yaml:1']]);
  expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([
    { cluster: 'sites/west', code: 'context-unresolved' },
  ]);
});

test('Releases see each other, and an error in one that Flux alters is only a warning', () => {
  const result = check({
    'a.yaml': [config, base, database('db')].join('---\n'),
    'b.yaml': database('db-ui'),
    'c.yaml': database('sized', 'auth: { secretName: credentials }\n    size: ${SIZE}'),
  });
  expect(faultsOf(result)).toEqual([
    'fleet/a.yaml:15 error helm-release-collision',
    'fleet/b.yaml:3 error helm-release-collision',
    'fleet/c.yaml:8 warning parameters-invalid',
  ]);
});

test('a wrong path or a folder without Releases fails, and wrong usage is 2', () => {
  const { slipway } = workspace();
  expect(slipway('check nowhere')).toMatchObject({ status: 1, stderr: 'slipway: nowhere is not a folder.\n' });
  expect(check({ 'a.yaml': base })).toMatchObject({ status: 1, stderr: expect.stringContaining('no Release') });
  expect(slipway('check').status).toBe(2);
});
