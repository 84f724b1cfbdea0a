import type { CurationView, Preset } from '@slipway/contracts';
import { formatPath, mergeObjects, schemaDefaults, validateAgainst, type JsonObject } from '@slipway/kubocd';
import type { Database } from '../../database/database.js';
import { definitionOf } from '../content/definitions.js';

/** Why a version's schema refuses a preset. A preset is a starting point, so it may leave required fields open. */
export function misfitOf({ parameters }: Preset, schema: JsonObject): string | undefined {
  try {
    const problems = validateAgainst(schema, mergeObjects(schemaDefaults(schema), parameters as JsonObject));
    const problem = problems.find(({ keyword }) => keyword !== 'required');
    return problem && `${formatPath(problem.path) || 'The preset'} ${problem.message}`;
  } catch (error) {
    return (error as Error).message;
  }
}

export interface PresetReport {
  misfits: CurationView['presetMisfits'];
  versionCount: number;
}

/** Validates presets against every version, once for each distinct schema. */
export async function checkPresets(
  database: Database,
  repository: string,
  presets: Preset[] = [],
): Promise<PresetReport> {
  if (presets.length === 0) return { misfits: [], versionCount: 0 };
  const schemas = await database.$queryRaw<{ digest: string; tags: string[] }[]>`
    SELECT min(digest) AS digest, array_agg(tag ORDER BY rank DESC) AS tags
    FROM "CatalogVersion" JOIN "CatalogArtifact" USING (digest)
    WHERE repository = ${repository} AND refusal IS NULL AND "vanishedAt" IS NULL
    GROUP BY "schemaHash" ORDER BY max(rank) DESC`;
  const misfits: PresetReport['misfits'] = [];
  for (const { digest, tags } of schemas) {
    const schema = await parametersSchema(database, digest);
    for (const preset of presets) {
      const reason = misfitOf(preset, schema);
      const same = misfits.find((misfit) => misfit.preset === preset.name && misfit.reason === reason);
      if (same) same.tags.push(...tags);
      else if (reason) misfits.push({ preset: preset.name, reason, tags: [...tags] });
    }
  }
  return { misfits, versionCount: schemas.reduce((sum, { tags }) => sum + tags.length, 0) };
}

export async function parametersSchema(database: Database, digest: string): Promise<JsonObject> {
  const { config } = await database.catalogArtifact.findUniqueOrThrow({ where: { digest }, select: { config: true } });
  return definitionOf(config).schema.parameters;
}
