import type { Page } from '@playwright/test';
import { parse } from 'yaml';
import { editorOn, prefix, startPortalWith } from './editor.js';
import { expect, expectAccessible, test } from './portal.js';

const text = { type: 'string' };

function packageText(name: string, tag: string, properties: object, more: object = {}) {
  const parameters = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    type: 'object',
    additionalProperties: false,
    properties,
    ...more,
  };
  const modules = [{ name: 'noname', source: { local: { path: './chart' } }, values: '{{ toJson .Parameters }}' }];
  return JSON.stringify({ apiVersion: 'v1alpha1', name, tag, description: name, schema: { parameters }, modules });
}

const basics = (replicas: number) => ({
  replicas: { type: 'integer', default: replicas },
  title: { type: 'string', default: 'app' },
  tls: { type: 'boolean', default: true },
  retries: { type: 'integer', default: 3 },
  note: { type: ['string', 'null'] },
  words: { type: 'array', items: text },
  labels: { type: 'object', additionalProperties: text, propertyNames: { pattern: '^[^ ]+$' } },
  proxy: { type: 'object', required: ['host'], properties: { host: text, port: { type: 'integer' } } },
  comment: { ...text, title: 'Notes | Comment | | advanced:true' },
});
const shapes = {
  label: text,
  child: { $ref: '#' },
  store: {
    type: 'object',
    properties: { type: { ...text, default: 'disk' }, gigabytes: { type: 'integer', default: 5 } },
    oneOf: [
      { title: 'Disk', properties: { type: { const: 'disk' }, path: text } },
      { title: 'Bucket', required: ['bucket'], properties: { type: { const: 's3' }, bucket: text } },
    ],
  },
  mode: { enum: ['plain', 'mutual'], default: 'plain' },
  anything: {},
};
const mutual = JSON.parse(`{
  "if": { "required": ["mode"], "properties": { "mode": { "const": "mutual" } } },
  "then": { "required": ["label"], "properties": { "authority": { "type": "string" } } },
  "additionalProperties": true
}`);
const range = (length: number) => Array.from({ length }, (_, index) => index);
const crowded = {
  label: text,
  zone: { enum: range(5000).map((index) => `zone-${index}`) },
  ...Object.fromEntries(range(29).map((index) => [`select${index}`, { enum: ['a', 'b', 'c'] }])),
  sink: {
    type: 'object',
    oneOf: range(86).map((index) => ({ properties: { kind: { const: `sink-${index}` }, [`address${index}`]: text } })),
  },
};

let portal: Awaited<ReturnType<typeof startPortalWith>>;

test.beforeAll(async () => {
  portal = await startPortalWith([
    packageText('basics', '1.2.0', basics(1)),
    packageText('basics', '2.0.0', basics(2)),
    packageText('shapes', '1.0.0', shapes, mutual),
    packageText('crowded', '1.0.0', crowded),
  ]);
});
test.afterAll(() => portal?.stop());

async function openNew(page: Page, name: string, tag = '1.0.0') {
  await portal.signIn(
    page,
    'admin',
    `/releases/new?repository=${prefix}/${name}&tag=${tag}&cluster=one&namespace=default`,
  );
  return editorOn(page);
}

function releaseText(name: string, parameters: string) {
  return `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata: { name: ${name}, namespace: default }
spec:
  package: { repository: ${prefix}/basics, tag: 1.2.0 }
  futureField: kept # by a later KuboCD
  parameters: ${parameters}
`;
}

async function deliver(manifest: string, base?: string) {
  const edits = [{ cluster: 'one', manifest, base }];
  const acknowledge = (await portal.api('/api/plans', { edits })).findings.map(({ id }: { id: string }) => id);
  await portal.api('/api/changes', { edits, acknowledge, message: 'Edit elsewhere' });
}

async function commit(page: Page, name: string) {
  await editorOn(page).button('Review').click();
  return confirm(page, name);
}

/** Finishes the Review, and gives the committed file. */
async function confirm(page: Page, name: string) {
  await expect(page.getByRole('region', { name: 'Delivery' })).toBeVisible();
  for (const box of await page.getByLabel('I accept this').all()) await box.check();
  await page.getByRole('button', { name: 'Commit to one' }).click();
  await expect(page.getByRole('list', { name: 'Outcomes' })).toContainText('Committed');
  return portal.remote.file(portal.remote.git('grep', '-l', `name: ${name}`, 'main').replace('main:', ''));
}

test('an untouched default stays out of the Release and follows the version; an override is carried along', async ({
  page,
}) => {
  const editor = await openNew(page, 'basics', '1.2.0');
  await editor.tab('Values');
  await expect(editor.field('Replicas')).toHaveValue('1');
  await expect(editor.preview).toContainText('replicas: 1');
  await editor.field('Retries').fill('7');

  await editor.choose('Version', '2.0.0');
  await expect(editor.preview).toContainText('replicas: 2');
  await expect(editor.field('Replicas')).toHaveValue('2');
  await editor.tab('Release YAML');
  await expect(editor.preview).toContainText('retries: 7');
  await expect(editor.field('Retries')).toHaveValue('7');
  expect(await editor.parameters()).toEqual({ retries: 7 });
});

test('a reopened Release keeps its tag, false and 0, comments and unknown fields', async ({ page }) => {
  const original = releaseText('reopened', '\n    tls: false # behind a mesh\n    retries: 0').replace(': \n', ':\n');
  await deliver(original);
  await portal.signIn(page, 'admin', '/releases/one/default/reopened/edit');
  const editor = editorOn(page);
  await expect(editor.field('Version')).toHaveValue('1.2.0 (current)');
  await expect(editor.field('TLS')).not.toBeChecked();
  await expect(editor.field('Retries')).toHaveValue('0');
  await editor.field('Title').fill('shop');
  expect(await commit(page, 'reopened')).toBe(`${original}    title: shop\n`);
});

test('the Review plans afresh, and a conflict can be settled by replacing the other version', async ({ page }) => {
  const original = releaseText('contested', '{ title: first }');
  await deliver(original);
  const { revision } = await portal.api('/api/releases/one/default/contested');
  await portal.signIn(page, 'admin', '/releases/one/default/contested/edit');
  const editor = editorOn(page);
  const checked = page.waitForResponse((response) => Boolean(response.request().postData()?.includes('mine')));
  await editor.field('Title').fill('mine');
  await checked;
  await deliver(original.replace('first', 'theirs'), revision);
  await editor.button('Review').click();
  await expect(page.getByRole('textbox', { name: 'The current version' })).toContainText('theirs');
  await expect(editor.button('Commit to one')).toBeDisabled();
  await editor.button('Replace it with mine').click();
  await expect(page.getByText('Conflict on one')).toBeHidden();
  expect(await confirm(page, 'contested')).toBe(original.replace('first', 'mine'));
});

test('cleared, null, absent and reset stay distinct', async ({ page }) => {
  const editor = await openNew(page, 'basics', '1.2.0');
  await expect(editor.field('Title')).toHaveValue('app');
  await editor.field('Title').clear();
  await editor.menu('Note', 'Set to null');
  expect(await editor.parameters()).toEqual({ title: '', note: null });

  await editor.button('Reset Title').click();
  await expect(editor.field('Title')).toHaveValue('app');
  await editor.field('Note').fill('x');
  await editor.field('Note').clear();
  expect(await editor.parameters()).toEqual({ note: '' });
  await editor.button('Reset Note').click();
  expect(await editor.parameters()).toBeUndefined();
});

test('an optional object is valid while untouched, and needs its required key once used', async ({ page }) => {
  const editor = await openNew(page, 'basics', '1.2.0');
  await expect(editor.field('Host')).not.toHaveAccessibleDescription(/required/);
  await editor.field('Port').fill('3128');
  await expect(editor.field('Host')).toHaveAccessibleDescription(/This is required/);
  await editor.field('Port').clear();
  await expect(editor.field('Host')).not.toHaveAccessibleDescription(/required/);
  expect(await editor.parameters()).toBeUndefined();
});

test('typed texts, dotted keys and long integers are the same after a commit', async ({ page }) => {
  const words = ['1.10', '007', '12e3', 'no', 'on', 'y', `"it's"`, '{{ readFile "x" }}'];
  const editor = await openNew(page, 'basics', '1.2.0');
  await editor.field('Name').fill('texts');
  for (const word of words) {
    await editor.button('Add to Words').click();
    await page.keyboard.insertText(word);
  }
  for (const key of ['app.kubernetes.io/name', '__proto__']) {
    await editor.field('New key in Labels').fill(key);
    await page.keyboard.press('Enter');
    await page.keyboard.insertText('shop');
  }
  await editor.field('New key in Labels').fill('my key');
  await page.keyboard.press('Enter');
  await expect(editor.form).toContainText('The key “my key” is refused. This cannot have a space there.');
  await editor.button('Remove Labels my key').click();
  await editor.field('Retries').fill('9007199254740993');
  await editor.tab('Values');
  await expect(editor.preview).toContainText('{{ readFile "x" }}');
  await expectAccessible(page);

  const committed = await commit(page, 'texts');
  const { parameters } = parse(committed, { version: '1.1', intAsBigInt: true }).spec;
  expect(parameters.words).toEqual([...words.slice(0, -1), '{{`{{`}} readFile "x" }}']);
  expect(Object.entries(parameters.labels)).toEqual([
    ['app.kubernetes.io/name', 'shop'],
    ['__proto__', 'shop'],
  ]);
  expect(parameters.retries).toBe(9007199254740993n);
  await page.goto(`${portal.url}/releases/one/default/texts/edit`);
  for (const [index, word] of words.entries()) await expect(editor.field(`Words ${index + 1}`)).toHaveValue(word);
});

test('YAML and files feed the form, which waits while the YAML is broken and steps aside for a template', async ({
  page,
}) => {
  const editor = await openNew(page, 'basics', '1.2.0');
  await editor.typeYaml(releaseText('typed', '{ retries: 0640, gone: old }'));
  await expect(editor.field('Retries')).toHaveValue('416');
  await expect(editor.field('gone')).toHaveAccessibleDescription(/not a known field/);
  await editor.typeYaml(releaseText('typed', '{ retries: 1, retries: 2 }'));
  await expect(editor.form).toContainText('The form waits until the YAML can be read. Line 7');

  const file = `\ufeff---\n${releaseText('opened', '|\n    title: {{ .Release.metadata.name }}')}`.replaceAll(
    '\n',
    '\r\n',
  );
  await editor.tab('Values');
  await page
    .getByLabel('Release file')
    .setInputFiles({ name: 'release.yaml', mimeType: 'text/yaml', buffer: Buffer.from(file) });
  await expect(editor.form).toContainText('The parameters are one template');
  await expect(editor.preview.getByRole('tab', { name: 'Release YAML' })).toHaveAttribute('aria-selected', 'true');
  await editor.tab('Values');
  await expect(editor.preview).toContainText('title: opened');
});

test('a Release is pasted or dropped on the page, and a wrong file leaves the draft alone', async ({ page }) => {
  const editor = await openNew(page, 'basics', '1.2.0');
  const drop = async (name: string, content: string) => {
    const dataTransfer = await page.evaluateHandle(
      ([fileName, fileText]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([fileText], fileName));
        return transfer;
      },
      [name, content] as const,
    );
    await editor.preview.dispatchEvent('drop', { dataTransfer });
  };
  await page.context().grantPermissions(['clipboard-write']);
  await page.getByRole('heading', { level: 1 }).click();
  await expect(editor.field('Retries')).toHaveValue('3');
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), releaseText('pasted', '{ retries: 5 }'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(editor.field('Retries')).toHaveValue('5');

  await drop('release.yaml', releaseText('dropped', '{ retries: 6 }'));
  await expect(editor.field('Name')).toHaveValue('dropped');
  await drop('notes.yaml', 'kind: ConfigMap\n');
  await expect(page.getByRole('alert').last()).toContainText('Cannot open notes.yaml');
  await expect(editor.field('Retries')).toHaveValue('6');
  await editor.button('Undo').click();
  await expect(editor.field('Name')).toHaveValue('pasted');
});

test('search finds a folded field, and Advanced writes the rest of the Release', async ({ page }) => {
  const editor = await openNew(page, 'basics', '1.2.0');
  await editor.field('Search parameters').fill('comm');
  await expect(editor.field('Comment')).toBeVisible();
  await expect(editor.field('Replicas')).toBeHidden();

  await editor.button('Advanced').click();
  await editor.field('Timeout').fill('7m');
  await editor.field('Protected').press('Space');
  await editor.field('Dependencies').fill('ingress');
  await page.keyboard.press('Enter');
  await editor.form.getByRole('textbox', { name: 'Spec patch as YAML' }).fill('maxHistory: 3');
  expect(parse(await editor.text()).spec).toMatchObject({
    protected: true,
    dependencies: ['ingress'],
    moduleOverrides: [{ module: 'noname', timeout: '7m', specPatch: { maxHistory: 3 } }],
  });
});

test('a recursive property expands on demand, a condition adds its field, and the rest is YAML', async ({ page }) => {
  const editor = await openNew(page, 'shapes');
  await expect(editor.field('Label')).toHaveCount(1);
  await editor.button('Child').click();
  await editor.button('Child').last().click();
  await editor.field('Label').and(page.locator('[data-field*=\'"child","child"\'] *')).fill('deep');
  await editor.button('Child').first().click();

  await expect(editor.field('Authority')).toBeHidden();
  await editor.choose('Mode', 'mutual');
  await editor.field('Authority').fill('ca');
  await editor.form.getByRole('textbox', { name: 'Anything as YAML' }).fill('[1, two]');
  expect(await editor.parameters()).toEqual({
    child: { child: { label: 'deep' } },
    mode: 'mutual',
    authority: 'ca',
    anything: [1, 'two'],
  });
});

test('switching a branch and back brings the defaults back, and keeps no key of the other', async ({ page }) => {
  const editor = await openNew(page, 'shapes');
  await expect(editor.field('Store')).toHaveValue('Disk');
  await editor.field('Path').fill('/data');
  await editor.choose('Store', 'Bucket');
  await expect(editor.field('Bucket')).toHaveAccessibleDescription(/This is required/);
  await editor.field('Bucket').fill('logs');
  expect(await editor.parameters()).toEqual({ store: { type: 's3', bucket: 'logs' } });

  await editor.choose('Store', 'Disk');
  await expect(editor.field('Gigabytes')).toHaveValue('5');
  expect(await editor.parameters()).toBeUndefined();
});

test('5,000 choices and 86 branches are searched, and only a page of them is drawn', async ({ page }) => {
  const editor = await openNew(page, 'crowded');
  await editor.field('Zone').click();
  await expect(page.getByRole('option', { includeHidden: true })).toHaveCount(100);
  await page.keyboard.type('4321');
  await page.getByRole('option', { name: 'zone-4321' }).click();
  await editor.field('Sink').fill('sink-85');
  await page.getByRole('option', { name: 'sink-85' }).click();
  await editor.field('Address85').pressSequentially('host');
  expect(await editor.parameters()).toEqual({ zone: 'zone-4321', sink: { kind: 'sink-85', address85: 'host' } });
});

test('a refused push is shown as failed, keeps the draft, and can be retried', async ({ page }) => {
  portal.remote.hook('pre-receive', 'echo "The branch is frozen" >&2; exit 1');
  const editor = await openNew(page, 'basics', '1.2.0');
  await editor.field('Name').fill('refused');
  await editor.button('Review').click();
  await editor.button('Commit to one').click();
  await expect(page.getByRole('list', { name: 'Outcomes' })).toContainText(/Failed.*The branch is frozen/s);
  portal.remote.hook('pre-receive');
  await editor.button('Retry: Commit to one').click();
  await expect(page.getByRole('list', { name: 'Outcomes' })).toContainText('Committed');
});

test('a worker that overruns is ended, and a new one takes over', async ({ page }) => {
  await page.clock.install();
  await page.route('**/worker-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }), {
    times: 1,
  });
  const silent = page.waitForEvent('worker');
  const editor = await openNew(page, 'basics', '1.2.0');
  const ended = (await silent).waitForEvent('close');
  await page.clock.fastForward(15_000);
  await ended;
  await expect(editor.form).toContainText('took more than 15 seconds');
  await editor.form.getByRole('button', { name: 'Try again' }).click();
  await expect(editor.preview).toContainText('kind: ConfigMap');
});
