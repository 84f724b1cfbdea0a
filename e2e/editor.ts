import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { packToLayout } from '@slipway/artifact';
import { TestRemote } from '@slipway/testbed/git';
import { parse } from 'yaml';
import { expect, startPortal } from './portal.js';

export const prefix = 'registry.example.com/packages';

/** The Editor's parts, by what a user sees. */
export function editorOn(page: Page) {
  const form = page.getByRole('region', { name: 'Form' });
  const preview = page.getByRole('region', { name: 'Preview' });

  /** The draft as the Download button gives it, since the code editor draws only the lines in sight. */
  async function text() {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download', exact: true }).click(),
    ]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  }

  return {
    form,
    preview,
    text,
    findings: page.getByRole('region', { name: 'Findings' }),
    field: (label: string) => form.getByLabel(label, { exact: true }).and(page.locator('input, textarea')),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    tab: (name: string) => preview.getByRole('tab', { name }).click(),
    parameters: async () => parse(await text(), { version: '1.1' }).spec.parameters,
    async choose(label: string, option: string | RegExp) {
      await form.getByRole('combobox', { name: label, exact: true }).click();
      await page.getByRole('option', { name: option, exact: true }).click();
    },
    async menu(label: string, item: string) {
      await form.getByRole('button', { name: `More for ${label}`, exact: true }).click();
      await page.getByRole('menuitem', { name: item }).click();
    },
    async typeYaml(yaml: string) {
      await preview.getByRole('tab', { name: 'Release YAML' }).click();
      await preview.getByRole('textbox', { name: 'Release YAML' }).press('ControlOrMeta+a');
      await page.keyboard.insertText(yaml);
    },
  };
}

const chart = {
  'Chart.yaml': 'apiVersion: v2\nname: echo\nversion: 1.0.0\n',
  'templates/values.yaml':
    'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}\ndata:\n  values: {{ toJson .Values | quote }}\n',
};

/** A portal with these Packages, whose modules use `./chart`, and the Git-only cluster `one`. */
export async function startPortalWith(packages: string[]) {
  const remote = new TestRemote({ 'README.md': 'The fleet' });
  const inFolder = (path: string) => join(remote.folder, path);
  mkdirSync(inFolder('chart/templates'), { recursive: true });
  for (const [file, text] of Object.entries(chart)) writeFileSync(inFolder(`chart/${file}`), text);
  const names = new Set<string>();
  for (const text of packages) {
    writeFileSync(inFolder('package.yaml'), text);
    names.add((await packToLayout(inFolder('package.yaml'), inFolder('layout'))).name);
  }
  const clusters = [{ name: 'one', git: { url: remote.url } }];
  const portal = await startPortal({ catalog: [{ prefix, layout: inFolder('layout') }], clusters });
  await expect(async () => {
    expect((await portal.api('/api/packages?limit=500')).items).toHaveLength(names.size);
  }).toPass({ timeout: 60_000 });
  return {
    ...portal,
    remote,
    async stop() {
      await portal.stop();
      await remote.remove();
    },
  };
}
