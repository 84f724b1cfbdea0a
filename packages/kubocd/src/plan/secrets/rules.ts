import type { ClusterFacts, PackageChoice, PlanInput } from '../input.js';
import type { MaskRules } from './stand-in.js';

export interface EditRules {
  parameters: MaskRules;
  context: MaskRules;
}

type RuleInput = Pick<PlanInput, 'salt' | 'contextSchemas'> & { cluster: Pick<ClusterFacts, 'secretPaths'> };

/** What any of these Packages marks as secret is masked on both sides of an edit, or the diff would show it. */
export function rulesFor(
  { salt, contextSchemas = [], cluster: { secretPaths } }: RuleInput,
  choices: (PackageChoice | undefined)[] = [],
): EditRules {
  const given = choices.filter((choice) => choice !== undefined);
  const known = given.flatMap((choice) =>
    'loaded' in choice
      ? { schema: choice.loaded.definition.schema.parameters, secretFields: choice.curation?.secretFields }
      : (choice.secrets ?? []),
  );
  const own = given.map((choice) => ('loaded' in choice ? choice.loaded.definition.schema.context : undefined));
  return {
    parameters: {
      salt,
      secretPaths,
      secretFields: known.flatMap(({ secretFields = [] }) => secretFields),
      schema: known.map(({ schema }) => schema).filter((schema) => schema !== undefined),
    },
    context: { salt, secretPaths, schema: [...own.filter((schema) => schema !== undefined), ...contextSchemas] },
  };
}
