import { placeAt } from '@slipway/gotemplate/yaml';
import { RenderError } from '../failure.js';
import { ownValue } from '../json.js';

export type Variables = Readonly<Record<string, string | undefined>>;

/** KuboCD passes over the character after a `$` or a reference, so neither `$${A}` nor the B of `${A}${B}` is filled. */
const REFERENCE = /\$(?:\{(\w*)(?:\}(\$?)|[^])|[^])/g;

/** Fills each `${NAME}`. An empty variable counts as unset. */
export function expandVariables(text: string, variables: Variables): string {
  return text.replace(REFERENCE, (match, name: string, following: string | undefined, offset: number) => {
    if (following === undefined) return match;
    const value = ownValue(variables, name);
    if (value) return value + following;
    const place = placeAt(text, offset);
    const message = `Line ${place.line} uses \${${name}}, which KuboCD fills from the environment, and it is not set. Set it when you pack, or write $${name} if a shell is to fill it.`;
    throw new RenderError({ stage: 'package', message, place, line: place.line });
  });
}
