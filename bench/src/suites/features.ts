import { chromium } from '@playwright/test';
import { createDatabase, startPostgres } from '@slipway/testbed/postgres';
import { program } from '@slipway/testbed/programs';
import { type Size, startCompany, tenfold, usual } from '../company.js';
import { apiFeatures } from '../features/api.js';
import { cliFeatures } from '../features/cli.js';
import { pageFeatures } from '../features/pages.js';
import { medians, rounded } from '../timing.js';

const runs = 5;

/** The median time of each feature through the API, the command line and the browser, at two sizes. */
export async function run(): Promise<void> {
  const postgres = await startPostgres();
  try {
    const small = await timeFeatures(usual, createDatabase(postgres.url));
    const large = await timeFeatures(tenfold, createDatabase(postgres.url));
    console.table({ usual, tenfold });
    const rows = [...small].map(([name, time]) => [name, { 'usual (ms)': time, 'tenfold (ms)': large.get(name) }]);
    console.table(Object.fromEntries(rows));
  } finally {
    await postgres.stop();
  }
}

async function timeFeatures(size: Size, databaseUrl: string): Promise<Map<string, number>> {
  const company = await startCompany(size, 0, databaseUrl);
  const browser = await chromium.launch({ executablePath: program('chromium') });
  try {
    const tab = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await tab.request.get(company.portal.links[0] ?? '');
    const times = new Map<string, number>();
    let turn = 0;
    for (const [way, features] of Object.entries({ API: apiFeatures, CLI: cliFeatures, page: pageFeatures(tab) })) {
      for (const [name, feature] of Object.entries(features)) {
        const [time = NaN] = await medians([() => feature(company, turn++)], runs, 1);
        times.set(`${way}: ${name}`, rounded(time));
      }
    }
    return times;
  } finally {
    await browser.close();
    await company.stop();
  }
}
