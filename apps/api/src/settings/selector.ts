export type Labels = Record<string, string>;

const key = String.raw`([\w./-]+)`;
const existence = new RegExp(String.raw`^(!?)\s*${key}$`);
const equality = new RegExp(String.raw`^${key}\s*(==?|!=)\s*([\w.-]*)$`);
const membership = new RegExp(String.raw`^${key}\s+(in|notin)\s*\(([\w.,\s-]*)\)$`);

export class SelectorError extends Error {}

/** Reads a Kubernetes label selector, such as `env=prod,region notin (asia,africa),!legacy`. Empty matches all. */
export function parseSelector(selector: string): (labels: Labels) => boolean {
  const terms = selector.trim() === '' ? [] : selector.split(/,(?![^(]*\))/).map((term) => parseTerm(term.trim()));
  return (labels) => terms.every((matches) => matches(labels));
}

function parseTerm(term: string): (labels: Labels) => boolean {
  const [, negation, label] = existence.exec(term) ?? [];
  if (label) return (labels) => Object.hasOwn(labels, label) !== (negation === '!');

  const [, name, operator, list = ''] = equality.exec(term) ?? membership.exec(term) ?? [];
  if (!name) throw new SelectorError(`"${term}" is not a selector term; write it like env=prod or env in (dev,test)`);
  const values = list.split(',').map((value) => value.trim());
  const wanted = operator !== '!=' && operator !== 'notin';
  return (labels) => values.some((value) => value === labels[name]) === wanted;
}
