import { baseName } from '@slipway/gotemplate';
import { ChartError } from '../chart-error.js';
import { ignorePattern } from './wildcards.js';

/** Takes a path inside the chart's folder. Nothing below an ignored folder is read. */
export type IgnoreRules = (path: string, isFolder: boolean) => boolean;

export function parseHelmignore(text: string): IgnoreRules {
  const rules = text.split('\n').flatMap((raw, index) => {
    const line = raw.trim();
    return line === '' || line.startsWith('#') ? [] : [parseRule(line, index + 1)];
  });
  return (path, isFolder) => /^templates\/\.[^/]+$/.test(path) || rules.some((rule) => rule(path, isFolder));
}

function parseRule(line: string, number: number): IgnoreRules {
  const refuse = (reason: string): ChartError => new ChartError(`.helmignore, line ${number}: "${line}" ${reason}`);
  if (line.includes('**')) throw refuse('uses **, which Helm does not support');
  const pattern = line.replace(/^!/, '').replace(/\/$/, '');
  const test = ignorePattern(pattern.replace(/^\//, ''));
  if (!test) throw refuse('is not a valid pattern');
  const matches: IgnoreRules = (path, isFolder) =>
    (isFolder || !line.endsWith('/')) && test(pattern.includes('/') ? path : baseName(path));
  // Unlike Git, Helm reads "!x" as "ignore everything that is not x".
  return line.startsWith('!') ? (path, isFolder) => !matches(path, isFolder) : matches;
}
