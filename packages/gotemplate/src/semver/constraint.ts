import { cachedByText } from '../engine/cache.js';
import { quote } from '../format/quote.js';
import { compareVersions, IDENTIFIERS, parseVersion, type Version } from './version.js';

/** An operator and a version of which only the first `given` numbers were written: 2 for `1.4` and `1.4.x`. */
interface Condition {
  readonly operator: string;
  readonly bound: Version;
  readonly given: number;
}

const MAX_LENGTH = 512;
const MAX_ALTERNATIVES = 32;
const SPACE = '[ \\t\\n\\f\\r]';
const PATTERN = String.raw`v?[\d|xX*]+(?:\.[\d|xX*]+){0,2}(?:-${IDENTIFIERS})?(?:\+${IDENTIFIERS})?`;
const HYPHEN_RANGE = new RegExp(`${SPACE}*(${PATTERN})${SPACE}+-${SPACE}+(${PATTERN})${SPACE}*`, 'g');
const CONDITION = new RegExp(
  `(?:^${SPACE}*|${SPACE}*,${SPACE}*|${SPACE}+)(!=|>=|=>|<=|=<|~>|[=<>~^]|)${SPACE}*(${PATTERN})`,
  'gy',
);

function parseCondition(operator: string, pattern: string): Condition {
  const [, numbers = '', prerelease = ''] = /^v?([^+-]*)(-[^+]*)?/.exec(pattern) ?? [];
  const parts = numbers.split('.');
  const wildcard = parts.findIndex((part) => /^[xX*]$/.test(part));
  const given = wildcard < 0 ? parts.length : wildcard;
  return { operator, bound: parseVersion((parts.slice(0, given).join('.') || '0') + prerelease), given };
}

function parseAlternative(text: string): Condition[] {
  const matches = [...text.matchAll(CONDITION)];
  const rest = text.slice(matches.reduce((length, [match]) => length + match.length, 0));
  if (matches.length === 0 || /[^ \t\n\f\r]/.test(rest) || text.trimStart()[0] === ',') {
    throw new Error(`improper constraint: ${quote(text)}`);
  }
  return matches.map(([, operator = '', pattern = '']) => parseCondition(operator, pattern));
}

const parseConstraint = cachedByText(100_000, (text): Condition[][] => {
  if (text.length > MAX_LENGTH) throw new Error(`constraint string is too long (max ${MAX_LENGTH} bytes)`);
  const alternatives = text.replace(HYPHEN_RANGE, '>= $1, <= $2 ').split('||');
  if (alternatives.length > MAX_ALTERNATIVES) throw new Error(`too many constraint groups (max ${MAX_ALTERNATIVES})`);
  return alternatives.map(parseAlternative);
});

function sharesNumbers(version: Version, bound: Version, count: number): boolean {
  return (
    version.major === bound.major &&
    (count < 2 || version.minor === bound.minor) &&
    (count < 3 || version.patch === bound.patch)
  );
}

/** The cases with a bare `*` follow the library, even where they surprise. */
function holds({ operator, bound, given }: Condition, version: Version): boolean {
  const order = compareVersions(version, bound);
  const isPartial = given === 1 || given === 2;
  switch (operator) {
    case '<':
      return order < 0;
    case '>=':
    case '=>':
      return order >= 0;
    case '>':
      return order > 0 && !(isPartial && sharesNumbers(version, bound, given));
    case '<=':
    case '=<':
      return order <= 0 || (given < 3 && sharesNumbers(version, bound, given || 2));
    case '!=':
      if (!isPartial) return order !== 0;
      return !sharesNumbers(version, bound, given) || (given === 2 && version.prerelease !== bound.prerelease);
    case '^': {
      const fixed = bound.major > 0n || given === 1 ? 1 : bound.minor > 0n || given === 2 ? 2 : 3;
      return order >= 0 && sharesNumbers(version, bound, fixed);
    }
  }
  if (given === 3 && !operator.startsWith('~')) return order === 0;
  const isAny = !isPartial && bound.major + bound.minor + bound.patch === 0n;
  return order >= 0 && (isAny || sharesNumbers(version, bound, given === 1 ? 1 : 2));
}

/** Throws Go's error if either is malformed. A prerelease only meets conditions among which one names a prerelease. */
export function satisfies(constraint: string, version: string | Version): boolean {
  const alternatives = parseConstraint(constraint);
  const candidate = typeof version === 'string' ? parseVersion(version) : version;
  return alternatives.some(
    (conditions) =>
      (candidate.prerelease === '' || conditions.some(({ bound }) => bound.prerelease !== '')) &&
      conditions.every((condition) => holds(condition, candidate)),
  );
}
