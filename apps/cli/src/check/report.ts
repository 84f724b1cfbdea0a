import { stripVTControlCharacters } from 'node:util';
import type { PlacedFinding } from './cluster-check.js';

/** What `--json` prints. */
export interface Report {
  ok: boolean;
  clusters: string[];
  releases: number;
  errors: number;
  warnings: number;
  /** `file:line` of each Release that nothing syncs. They are not checked. */
  parked: string[];
  findings: PlacedFinding[];
}

export function formatReport({ clusters, releases, errors, warnings, parked, findings }: Report): string {
  // Without a cluster the same few checks are skipped for every Release, which is said once.
  const skipped = new Map<string, number>();
  const lines = findings.flatMap(({ file, line, severity, code, message, subject, cluster }) => {
    if (code === 'check-skipped') {
      skipped.set(message, (skipped.get(message) ?? 0) + 1);
      return [];
    }
    const name = subject && [subject.namespace, subject.name].filter(Boolean).join('/');
    const about = [name, clusters.length > 1 && `on ${cluster}`].filter(Boolean).join(' ');
    return `${file}:${line}: ${severity} ${code}${about && ` (${about})`}: ${message.replaceAll('\n', '\n    ')}`;
  });
  const text = [
    ...lines,
    ...parked.map((place) => `${place}: info parked: Nothing syncs this Release, so it was not checked.`),
    ...[...skipped].map(([message, count]) => `info check-skipped (${counted(count, 'document')}): ${message}`),
    `${counted(releases, 'Release')} on ${counted(clusters.length, 'cluster')}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}.`,
  ].join('\n');
  // Other people wrote these Packages and Releases, and their text must not drive the terminal.
  return stripVTControlCharacters(text);
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
