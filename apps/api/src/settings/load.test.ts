import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { afterAll, expect, test, vi } from 'vitest';
import { settingsJsonSchema } from './json-schema.js';
import { loadSettings } from './load.js';

const folder = scratchFolder('settings');
afterAll(() => removeFolder(folder));

function load(text: string | Buffer) {
  writeFileSync(join(folder, 'slipway.yaml'), text);
  return loadSettings(join(folder, 'slipway.yaml'));
}

const clean = `clusters:
  - name: dev
    labels: { site: Zürich }
    git: { url: ./fleet.git }
`;

test('fills in defaults, and finds paths beside the file', async () => {
  expect((await load(clean)).clusters).toMatchObject([
    { labels: { site: 'Zürich' }, git: { url: join(folder, 'fleet.git'), branch: 'main' }, delivery: ['commit'] },
  ]);
});

test.each([
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR alone', clean.replaceAll('\n', '\r')],
  ['a byte-order mark', `\uFEFF${clean}`],
  ['comments and empty documents', `# ours\n---\n---\n${clean}---\n# end\n`],
  ['a key whose entries are commented out', `catalog:\n#  - prefix: example.com/a\n${clean}`],
])('reads a file with %s like a clean one', async (_name, text) => {
  expect(await load(text)).toEqual(await load(clean));
});

test.each([
  ['clusters:\n  - name: dev\n    gti: {}\n', /:3: clusters\.0: Unrecognized key: "gti"/],
  ['clusters:\n  - name: dev\n', /:2: clusters\.0: a cluster needs git, kubeconfig or both/],
  [`${clean}    delivery: [apply]\n`, /:5: clusters\.0\.delivery\.0: apply needs kubeconfig/],
  [`${clean}  - { name: dev, git: { url: x } }\n`, /:5: clusters\.1\.name: another cluster has this name/],
  [`${clean}grants:\n  - { role: viewer, users: [a], clusters: [prod] }\n`, /:6: .*no cluster named prod/],
  [`grants:\n  - { role: platform, users: [a], namespaces: [x] }\n`, /cannot be limited to namespaces/],
  [`grants:\n  - { role: viewer, users: [a], selector: 'env>1' }\n`, /"env>1" is not a selector term/],
  [`grants:\n  - role: developer\n    users: [a]\n    namespaces:\n`, /:4: grants\.0\.namespaces/],
  [`grants:\n  - role: developer\n    users: [a]\n    clusters:\n`, /:4: grants\.0\.clusters/],
  ['clusters: [\n', /slipway\.yaml:2: /],
  [`${clean}---\nusers: []\n`, /:5: a second YAML document/],
  ['# nothing yet\n', /slipway\.yaml:1: the file is empty/],
  ['users:\n  - id: a\n', /:2: users\.0\.name: is missing/],
  ['users:\n  - { id: a, name: A, groups: shop }\n', /:2: users\.0\.groups: must be a list/],
  [clean.replace('name: ', 'name:\u00a0'), /:2: a no-break space follows the colon/],
  [Buffer.from(clean, 'latin1'), /is not UTF-8/],
])('names the place and cause of fault %#', async (text, message) => {
  await expect(load(text)).rejects.toThrow(message);
});

test('takes a credential from the environment, and never repeats one written in clear', async () => {
  const withToken = (token: string) =>
    `clusters: [{ name: a, git: { url: 'https://example.com/a', token: ${token} } }]`;
  vi.stubEnv('FLEET_TOKEN', 'from-the-environment');
  expect((await load(withToken('{ env: FLEET_TOKEN }'))).clusters[0]?.git?.token).toBe('from-the-environment');
  await expect(load(withToken('{ env: UNSET_TOKEN }'))).rejects.toThrow('the variable UNSET_TOKEN is not set');
  await expect(load(withToken('hunter2'))).rejects.toThrow(/^(?!.*hunter2).*not in clear/s);
});

test('the published JSON Schema is current (update it with vitest -u)', async () => {
  await expect(`${JSON.stringify(settingsJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    '../../../../docs/slipway.schema.json',
  );
});
