import { compileRegex } from '@slipway/gotemplate';

export type PathTest = (path: string) => boolean;

/** A pattern of .helmignore, in the syntax of Go's filepath.Match. Undefined if it is malformed. */
export function ignorePattern(pattern: string): PathTest | undefined {
  // Nearly all are a name or `*.ending`, and are tried on every file of the chart.
  if (!/[*?[\\]/.test(pattern)) return (path) => path === pattern;
  if (/^\*[^*?[\\/]*$/.test(pattern)) return (path) => path.endsWith(pattern.slice(1)) && !path.includes('/');
  return matcher(pattern.replace(/\\.|\[\^?(?:\\.|[^\\\]])+\]|./gsu, (token) => translate(token, '^')));
}

/** A pattern of `.Files.Glob`, which also has `**` and `{a,b}`. Undefined if it is malformed. */
export function globPattern(pattern: string): PathTest | undefined {
  // Helm's library lets the two ends overlap here, so a/**/b also matches a/b.
  const [, prefix, suffix] = /^([^*?[{\\]+)\*\*([^*?[{\\]+)$/.exec(pattern) ?? [];
  if (prefix && suffix) return (path) => path.startsWith(prefix) && path.endsWith(suffix);
  let depth = 0;
  const expression = pattern.replace(/\\.|\[!?(?:\\.|[^\\\]])+\]|\*\*|./gsu, (token) => {
    if (token === '**') return '.*';
    if (token === '{') depth++;
    else if (token === '}' && depth > 0) depth--;
    else if (token !== ',' || depth === 0) return translate(token, '!');
    return { '{': '(?:', '}': ')', ',': '|' }[token];
  });
  return matcher(expression + ')'.repeat(depth));
}

function translate(token: string, negation: string): string {
  if (token === '*') return '[^/]*';
  if (token === '?') return '[^/]';
  // An unclosed class or a last backslash: no regular expression has this escape, so it fails to compile.
  if (token === '[' || token === '\\') return '\\y';
  if (!token.startsWith('[')) return literal(token);
  const negated = token[1] === negation;
  const members = token.slice(negated ? 2 : 1, -1).replace(/\\.|[^-]/gsu, literal);
  return `[${negated ? '^' : ''}${members}]`;
}

function literal(token: string): string {
  return `\\x{${token.codePointAt(token.startsWith('\\') ? 1 : 0)?.toString(16)}}`;
}

/** Patterns come from charts, so they run on RE2, whose time is linear. */
function matcher(expression: string): PathTest | undefined {
  try {
    const regex = compileRegex(`(?s)${expression}`);
    return (path) => regex.matches(path);
  } catch {
    return undefined;
  }
}
