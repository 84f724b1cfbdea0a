import { RE2JS, type Matcher } from 're2js';
import { FAILURE_STEPS, type Budget } from '../engine/budget.js';
import { cachedByText } from '../engine/cache.js';
import { attempt, LimitError } from '../engine/errors.js';
import { fn, type Functions, type TemplateFunction } from '../engine/function.js';
import { isValidUtf8 } from '../values/bytes.js';
import { stringList, type Value } from '../values/value.js';

const MAX_PATTERN_LENGTH = 50_000;
const REFERENCE = /\$(?:\$|\{([\p{L}\p{Nd}_]+)\}|([\p{L}\p{Nd}_]+))/gu;

/** RE2, as in Go, so that matching never backtracks. Throws Go's error. */
export const compileRegex = cachedByText(2 * MAX_PATTERN_LENGTH, (pattern): RE2JS => {
  if (pattern.length > MAX_PATTERN_LENGTH) {
    throw new LimitError(`a regular expression is longer than ${MAX_PATTERN_LENGTH} characters`);
  }
  if (!isValidUtf8(pattern)) throw new Error('error parsing regexp: invalid UTF-8');
  return RE2JS.compile(pattern);
});

function paidRegex(pattern: string, text: string, budget: Budget): RE2JS {
  const regex = compileRegex(pattern);
  const size = regex.programSize();
  budget.spendOnce(pattern, 2000 + size * 20);
  budget.spend(size + text.length * (1 + (size >> 4)));
  return regex;
}

/** Visits up to `limit` matches, or all if it is negative. As in Go, an empty match right after another is none. */
function eachMatch(
  pattern: string,
  text: string,
  limit: number,
  budget: Budget,
  visit: (match: Matcher) => void,
): void {
  const matcher = paidRegex(pattern, text, budget).matcher(text);
  let [from, previousEnd, count] = [0, -1, 0];
  while (count !== limit && from <= text.length && matcher.find(from)) {
    const [start, end] = [matcher.start(), matcher.end()];
    if (end > previousEnd) {
      visit(matcher);
      count++;
    }
    from = end > start ? end : end + ((text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1);
    previousEnd = end;
    // Each search may read to the end of the text, which only the clock would notice.
    budget.steps += 16;
    budget.check();
  }
}

function findAll(pattern: string, text: string, limit: number, budget: Budget): string[] {
  const found: string[] = [];
  eachMatch(pattern, text, limit, budget, (match) => found.push(text.slice(match.start(), match.end())));
  return found;
}

function expand(replacement: string, match: Matcher): string {
  return replacement.replace(REFERENCE, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare;
    if (name === undefined) return '$';
    const group = /^(?:0|[1-9]\d*)$/.test(name) ? Number(name) : name;
    const exists = typeof group === 'number' ? group <= match.groupCount() : Object.hasOwn(match.namedGroups, group);
    return exists ? (match.group(group) ?? '') : '';
  });
}

function replacing(expands: boolean): TemplateFunction {
  return fn(['string', 'string', 'string'], (pattern, text, replacement, run) => {
    const hasReferences = expands && replacement.includes('$');
    let [result, from] = ['', 0];
    eachMatch(pattern, text, -1, run, (match) => {
      result += text.slice(from, match.start()) + (hasReferences ? expand(replacement, match) : replacement);
      from = match.end();
      run.steps += hasReferences ? replacement.length : 0;
      run.checkSize(result.length);
    });
    return result + text.slice(from);
  });
}

function split(pattern: string, text: string, limit: number, budget: Budget): Value {
  const parts: string[] = [];
  let [from, lastStart] = [0, 0];
  eachMatch(pattern, text, limit, budget, (match) => {
    if (parts.length === limit - 1) return;
    lastStart = match.start();
    if (match.end() > 0) parts.push(text.slice(from, lastStart));
    from = match.end();
  });
  if (lastStart < text.length || (text === '' && pattern !== '')) parts.push(text.slice(from));
  return stringList(limit === 0 ? null : parts);
}

function matches(pattern: string, text: string, budget: Budget): boolean {
  return paidRegex(pattern, text, budget).test(text);
}

const regexFind = fn(['string', 'string'], (pattern, text, run) => findAll(pattern, text, 1, run)[0] ?? '');
const regexFindAll = fn(['string', 'string', 'int'], (pattern, text, limit, run) => {
  const found = findAll(pattern, text, limit, run);
  return stringList(found.length > 0 ? found : null);
});
const regexSplit = fn(['string', 'string', 'int'], split);

export const regexFunctions: Functions = {
  regexMatch: fn(['string', 'string'], (pattern, text, run) =>
    attempt(
      () => matches(pattern, text, run),
      () => {
        run.spend(FAILURE_STEPS + pattern.length * 20);
        return false;
      },
    ),
  ),
  mustRegexMatch: fn(['string', 'string'], matches),
  regexFind,
  mustRegexFind: regexFind,
  regexFindAll,
  mustRegexFindAll: regexFindAll,
  regexSplit,
  mustRegexSplit: regexSplit,
  regexReplaceAll: replacing(true),
  mustRegexReplaceAll: replacing(true),
  regexReplaceAllLiteral: replacing(false),
  mustRegexReplaceAllLiteral: replacing(false),
  regexQuoteMeta: fn(['string'], (text) => text.replace(/[\\.+*?()|[\]{}^$]/g, '\\$&')),
};
