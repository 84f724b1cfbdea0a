import { isDeepStrictEqual } from 'node:util';
import type { Curation } from '@slipway/contracts';
import type { Database } from '../../database/database.js';
import { parseSelector } from '../../settings/selector.js';
import { checkPresets } from './presets.js';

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

  return presets.flatMap(({ name }, index) => {
    const own = misfits.filter(({ preset }) => preset === name);
    const faults = [
      presets.findIndex((other) => other.name === name) < index && 'another preset has this name',
      own[0] && own.flatMap(({ tags }) => tags).length >= versionCount && `no version accepts it: ${own[0].reason}`,
    ];
    return faults.flatMap((fault) => (fault ? [`preset "${name}": ${fault}`] : []));
  });
}
