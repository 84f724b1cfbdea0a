import { Ajv, type Options } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import draft4 from 'ajv-draft-04';

export type Draft = 4 | 6 | 7 | 2019 | 2020;

const DRAFTS = new Map<string, Draft>([
  ['draft-04/schema', 4],
  ['draft-06/schema', 6],
  ['draft-07/schema', 7],
  ['draft/2019-09/schema', 2019],
  ['draft/2020-12/schema', 2020],
  ['schema', 2020],
]);

/** The draft that a `$schema` address stands for. */
export function draftNamed(address: string): Draft | undefined {
  return DRAFTS.get(/^https?:\/\/json-schema\.org\/([^#]*)#?$/.exec(address)?.[1] ?? '');
}

export function ajvFor(draft: Draft, options: Options): Ajv {
  if (draft === 4) return new draft4.default(options);
  if (draft === 2019) return new Ajv2019(options);
  return draft === 2020 ? new Ajv2020(options) : new Ajv(options);
}
