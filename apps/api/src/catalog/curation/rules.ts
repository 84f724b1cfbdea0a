import { isDeepStrictEqual } from 'node:util';
import type { Curation } from '@slipway/contracts';
import { stripSecrets } from '@slipway/kubocd/plan';
import { parse, stringify } from 'yaml';
import type { Database } from '../../database/database.js';
import { parseSelector } from '../../settings/selector.js';
import { checkPresets, parametersSchema } from './presets.js';
import { secretPathsOf } from './stored.js';

/** What is wrong with a curation, beyond its shape. Each fault begins with its field. */
export async function faultsIn(
  database: Database,
  repository: string,
  curation: Curation,
  before: Curation,
): Promise<string[]> {
  return [
    ...selectorFaults(curation),
    ...versionFaults(curation),
    ...(await presetFaults(database, repository, curation, before)),
  ];
}

function selectorFaults({ clusters = '' }: Curation): string[] {
  try {
    parseSelector(clusters);
    return [];
  } catch (error) {
    return [`clusters: ${(error as Error).message}`];
  }
}

function versionFaults({ versions = {} }: Curation): string[] {
  const entries = Object.entries(versions);
  const recommended = entries.filter(([, { state }]) => state === 'recommended').map(([tag]) => tag);
  const unexplained = entries.filter(([, { state, message }]) => state === 'deprecated' && !message?.trim());
  return [
    ...(recommended.length > 1 ? [`versions: only one can be recommended, not ${recommended.join(' and ')}`] : []),
    ...unexplained.map(([tag]) => `versions.${tag}: a deprecated version needs a message`),
  ];
}

async function presetFaults(
  database: Database,
  repository: string,
  curation: Curation,
  before: Curation,
): Promise<string[]> {
  const { presets = [] } = curation;
  if (presets.length === 0) return [];
  // One that has stopped fitting since it was saved must not stand in the way of other decisions.
  const changed = presets.filter((preset) => !before.presets?.some((old) => isDeepStrictEqual(old, preset)));
  const { misfits, versionCount } = await checkPresets(database, repository, changed);
  const listing = await database.catalogPackage.findUnique({
    where: { repository, versionCount: { gt: 0 } },
    select: { shownDigest: true },
  });
  const rules = {
    secretFields: secretPathsOf(curation),
    schema: listing ? await parametersSchema(database, listing.shownDigest) : undefined,
  };

  return presets.flatMap(({ name, parameters }, index) => {
    const own = misfits.filter(({ preset }) => preset === name);
    const release = stringify({ kind: 'Release', spec: { parameters } }, { version: '1.1' });
    const faults = [
      presets.findIndex((other) => other.name === name) < index && 'another preset has this name',
      own[0] && own.flatMap(({ tags }) => tags).length >= versionCount && `no version accepts it: ${own[0].reason}`,
      !isDeepStrictEqual(parse(stripSecrets(release, rules)), parse(release)) &&
        'it sets a secret, and everyone can read a preset',
    ];
    return faults.flatMap((fault) => (fault ? [`preset "${name}": ${fault}`] : []));
  });
}
