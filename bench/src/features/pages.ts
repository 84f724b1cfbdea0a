import type { Page } from '@playwright/test';
import { webapp } from '../company.js';
import type { Feature } from './feature.js';

const app = '/releases/c0/team-0/app-0';

/** Each page's address, and a text that it shows only once its data has come. */
const pages: Record<string, [path: string, text: string | RegExp]> = {
  Catalog: ['/catalog', 'Web application'],
  Package: [`/catalog/${webapp}`, '1.0.0-p02'],
  Editor: [`${app}/edit`, 'NetworkPolicy'],
  Releases: ['/releases', /^app-\d+$/],
  Release: [app, '1.0.0-p01'],
  History: [`${app}?tab=history`, 'Update app-0'],
  Upgrade: [`${app}/upgrade?tag=1.0.0-p02`, 'tag: 1.0.0-p02'],
  Matrix: ['/matrix', /^app-\d+$/],
  'Role graph': ['/clusters/c0?tab=graph', 'traefik'],
  Contexts: ['/clusters/c0?tab=contexts', 'company'],
  Audit: ['/audit', /app-\d+/],
};

/** Loads each page anew in a signed-in tab, whose cache holds the scripts. */
export function pageFeatures(tab: Page): Record<string, Feature> {
  const entries = Object.entries(pages).map(([name, [path, text]]): [string, Feature] => [
    name,
    async ({ portal }) => {
      await tab.goto(portal.url + path, { waitUntil: 'commit' });
      await tab.getByRole('main').getByText(text).filter({ visible: true }).first().waitFor();
    },
  ]);
  return Object.fromEntries(entries);
}
