import { unifiedDiff } from '@slipway/kubocd/diff';
import type { PullRequestText } from '../forges/forge.js';
import type { Summary } from './summary.js';

/** GitHub takes 65,536 characters, and titles of 256. */
const maxDescriptionLength = 60_000;
const maxTitleLength = 200;
const maxMessages = 20;
/** A Context may reach thousands of Releases, whose names and findings must leave room for its diff. */
const maxListed = 50;

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();
}

function code(text = ''): string {
  return `\`${oneLine(text).slice(0, 400).replaceAll('`', "'")}\``;
}

// In a fence nothing is a link, a mention or markup. No line starts with the user's own text either, so none can end
// the fence, or be one of GitLab's quick actions, such as /merge.
function fenced(language: string, lines: string[]): string {
  const fence = '`'.repeat(
    lines.reduce((length, line) => Math.max(length, (/^\s*(`*)/.exec(line)?.[1]?.length ?? 0) + 1), 3),
  );
  return [fence + language, ...lines, fence].join('\n');
}

function quoted(text: string, prefix: string): string[] {
  return text.split(/\r\n|[\n\r\u2028\u2029]/).map((line) => prefix + line);
}

function subjectOf({ entry: { kind, namespace, name } }: Summary): string {
  return `${kind} ${namespace ? `${namespace}/` : ''}${name}`;
}

function titleOf(current: Summary[], message: string): string {
  const one = (values: (string | undefined)[], plural: string): string => {
    const distinct = new Set(values);
    return distinct.size === 1 ? (values[0] ?? '') : `${distinct.size} ${plural}`;
  };
  // The user's words come last, because a title that starts with "Draft:" or "WIP:" cannot be merged.
  const subject = one(current.map(subjectOf), 'documents');
  const title = `${subject} on ${one(
    current.map(({ entry }) => entry.cluster),
    'clusters',
  )}: ${message.split('\n')[0]}`;
  return oneLine(title)
    .slice(0, maxTitleLength)
    .replace(/\p{Surrogate}/gu, '');
}

function sectionOf(summary: Summary, withDiff: boolean): string {
  const { entry, findings, affected } = summary;
  const diff = unifiedDiff(entry.before, entry.after)
    .replace(/^--- .*\n\+\+\+ .*\n/, '')
    .split('\n')
    .slice(0, -1);
  const notes = findings
    .toSorted((a, b) => Number(b.severity === 'warning') - Number(a.severity === 'warning'))
    .slice(0, maxListed)
    .flatMap(({ severity, message }) => quoted(message, severity === 'warning' ? 'Warning, acknowledged: ' : 'Note: '));
  if (findings.length > maxListed) notes.push(`And ${findings.length - maxListed} more.`);
  const names = affected.slice(0, maxListed).map(code);
  if (affected.length > maxListed) names.push(`and ${affected.length - maxListed} more`);
  return [
    `### ${entry.action.replace(/^./, (first) => first.toUpperCase())} ${code(subjectOf(summary))} on ${code(entry.cluster)}`,
    entry.repository &&
      `Package ${code(`${entry.repository}:${entry.tag}`)}${entry.packageDigest ? `, ${code(entry.packageDigest)}` : ''}`,
    affected.length > 0 && `Releases that change with it: ${names.join(', ')}`,
    notes.length > 0 ? fenced('text', notes) : 'The checks found nothing.',
    diff.length > 0 && (withDiff ? fenced('diff', diff.map(oneDiffLine)) : 'Its diff is too long to show here.'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function oneDiffLine(line: string): string {
  return line.replace(/[\r\u2028\u2029]/g, ' ');
}

/**
 * @param changes One summary of each Change in the pull request, oldest first.
 * @param current The latest edit of each document.
 */
export function describePullRequest(changes: Summary[], current: Summary[]): PullRequestText {
  const parts = changes.slice(-maxMessages).map(({ entry }) => {
    return `Proposed in Slipway by ${code(entry.actor.name)}:\n\n${fenced('text', quoted(entry.message.slice(0, 1000), '> ').slice(0, 30))}`;
  });
  let room = maxDescriptionLength - parts.join('\n\n').length;
  let leftOut = 0;
  for (const summary of current) {
    const whole = sectionOf(summary, true);
    const section = whole.length < room ? whole : sectionOf(summary, false);
    if (section.length >= room) {
      leftOut++;
      continue;
    }
    parts.push(section);
    room -= section.length + 2;
  }
  if (leftOut > 0) parts.push(`There is no room here for ${leftOut} more.`);
  parts.push('Secret values are shown as stand-ins.');
  return { title: titleOf(current, changes.at(-1)?.entry.message ?? ''), description: `${parts.join('\n\n')}\n` };
}
