import { isPlainMap, unescapeText } from '@slipway/kubocd/editing';
import type { CurrentParameter } from './form-context';
import { asSchema, matchesPattern } from './schemas';
import { shownText, type Problem } from './values';

const maxSigns = 20;

/** A parameter's own problems. Where a pattern refuses its text or its keys, advice replaces the regular expression. */
export function inPlainWords({ kind, schema, hint, path, written, fallback, problems }: CurrentParameter): Problem[] {
  const own = problems.filter((problem) => problem.path.length === path.length);
  const refusal = own.find(({ keyword }) => keyword === 'pattern');
  if (!refusal) return own;
  const examples = [schema.examples, hint.placeholder, fallback].flat();
  // Not for a secret, since advice names characters.
  const onText = kind === 'text' && schema.pattern && patternAdvice(schema.pattern, shownText(written), examples);
  const advice = onText ? [onText] : keyAdvice(asSchema(schema.propertyNames).pattern, written);
  if (advice.length === 0) return own;
  const others = own.filter(({ keyword }) => keyword !== 'pattern' && keyword !== 'propertyNames');
  return [...others, ...advice.map((message) => ({ ...refusal, message }))];
}

function keyAdvice(pattern: string | undefined, map: CurrentParameter['written']): string[] {
  if (!pattern || !isPlainMap(map)) return [];
  return Object.keys(map)
    .map(unescapeText)
    .filter((key) => !matchesPattern(pattern, key))
    .map((key) => `The key “${key}” is refused. ${patternAdvice(pattern, key, []) ?? `It must match ${pattern}.`}`);
}

function named(sign: string): string {
  return sign === ' ' ? 'a space' : sign === '\n' ? 'a line break' : `“${sign}”`;
}

/**
 * Says in plain words why a pattern refuses a text, by trying the usual slips until one, undone, makes it match.
 * Failing that, it gives an example that does. Undefined if it has neither, or if the pattern accepts the text.
 */
export function patternAdvice(pattern: string, text: string, examples: unknown[]): string | undefined {
  const fits = (candidate: string): boolean => candidate !== '' && matchesPattern(pattern, candidate);
  if (fits(text)) return undefined;
  const signs = [...new Set(text.match(/[^a-z\d]/giu))].slice(0, maxSigns);
  const slips = signs.flatMap((sign): [fault: string, repaired: string][] => [
    [`start with ${named(sign)}`, text.startsWith(sign) ? text.slice(sign.length) : text],
    [`end with ${named(sign)}`, text.endsWith(sign) ? text.slice(0, -sign.length) : text],
    [`have ${named(sign)} there`, text.replaceAll(sign, '')],
  ]);
  const slip = slips.find(([, repaired]) => fits(repaired));
  if (slip) return `This cannot ${slip[0]}.`;
  if (fits(text.toLowerCase())) return 'Write this in lower case.';
  const further = slips.find(([, repaired]) => fits(repaired.toLowerCase()));
  if (further) return `Write this in lower case. It also cannot ${further[0]}.`;
  const example = examples.find((each): each is string => typeof each === 'string' && fits(each));
  return example && `This is not in the expected form, which is like “${example}”.`;
}
