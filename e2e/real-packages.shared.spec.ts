import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument, type YAMLSeq } from 'yaml';
import { editorOn, prefix, startPortalWith } from './editor.js';
import { expect, test } from './portal.js';

/** Each distinct Package under a name of its own. Their charts are not at hand, and a form needs none. */
function realPackages() {
  const conformance = join(process.env.SLIPWAY_SHARED!, 'conformance');
  const files = [
    ...readdirSync(join(conformance, 'cases')).flatMap((name) =>
      name.startsWith('real-') ? [[name, `cases/${name}/package.yaml`]] : [],
    ),
    ...readdirSync(join(conformance, 'newer')).flatMap((name) =>
      name.endsWith('.yaml') ? [[name.slice(0, -5), `newer/${name}`]] : [],
    ),
  ];
  const names = new Map(
    files.toReversed().map(([name, file]) => [readFileSync(join(conformance, file!), 'utf8'), name!.toLowerCase()]),
  );
  return [...names].map(([text, name]): { name: string; keys: string[]; text: string } => {
    const document = parseDocument(text, { version: '1.1' });
    document.set('name', name);
    for (const index of (document.get('modules') as YAMLSeq).items.keys()) {
      document.setIn(['modules', index, 'source'], { local: { path: './chart' } });
    }
    const keys = Object.keys(document.toJS().schema?.parameters?.properties ?? {});
    return { name, keys, text: document.toString({ lineWidth: 0 }) };
  });
}

test('the form of every real Package opens, with a field for each parameter', async ({ page }) => {
  test.setTimeout(240_000);
  const packages = realPackages();
  expect(packages.length).toBeGreaterThan(40);
  const portal = await startPortalWith(packages.map(({ text }) => text));
  const { form } = editorOn(page);
  try {
    await portal.signIn(page, 'admin', '/releases/new');
    await expect(form).toBeVisible();
    for (const { name, keys } of packages) {
      await test.step(name, async () => {
        // The router follows this without loading the application again.
        await page.evaluate(
          `history.pushState({}, '', '/releases/new?repository=${prefix}/${name}&namespace=default')`,
        );
        await page.locator(`input[value="${name}"]`).waitFor();
        await form.getByRole('heading', { name: 'Parameters' }).waitFor();
        const fields = await form.evaluate(async (element) => {
          for (let depth = 0; depth < 6; depth++) {
            for (const fold of element.querySelectorAll<HTMLElement>('fieldset > div > button[aria-expanded=false]'))
              fold.click();
            await Promise.resolve();
          }
          return [...element.querySelectorAll<HTMLElement>('[data-field]')].map(({ dataset }) => dataset.field);
        });
        expect(fields).toEqual(expect.arrayContaining(keys.map((key) => JSON.stringify(['spec', 'parameters', key]))));
        expect(await page.getByRole('alert').allTextContents()).toEqual([]);
      });
    }
  } finally {
    await portal.stop();
  }
});
