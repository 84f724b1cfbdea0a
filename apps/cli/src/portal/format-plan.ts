import { stripVTControlCharacters } from 'node:util';
import type { Finding, Outcome, Plan, PlannedEdit } from '@slipway/contracts';
import { unifiedDiff } from '@slipway/kubocd/diff';

/** The `file:line` that a finding is about. */
export type PlaceOf = (finding: Finding) => string;

export function formatPlan({ edits, affected, findings }: Plan, placeOf?: PlaceOf): string {
  const sections = [
    ...edits.map((edit) => formatEdit(edit, edit.action)),
    ...affected.map((edit) => formatEdit(edit, 'affects')),
  ];
  const lines = findings.map((finding) => [placeOf?.(finding), formatFinding(finding)].filter(Boolean).join(': '));
  // Other people wrote these Packages and Releases, and their text must not drive the terminal.
  return stripVTControlCharacters([...sections, ...lines].join('\n'));
}

export function formatOutcome({ cluster, state, route, commit, pullRequest }: Outcome): string {
  return [`${cluster}: ${state} by ${route}`, pullRequest ?? commit].filter(Boolean).join(' ');
}

function formatEdit({ cluster, subject, before, after }: PlannedEdit, verb: string): string {
  const [earlier, later] = [manifestsOf(before), manifestsOf(after)];
  const diffs = [
    unifiedDiff(before?.document, after?.document, 'document'),
    // Where the new side does not render, its manifests are unknown rather than gone.
    ...(after && !after.preview ? [] : [...new Set([...later.keys(), ...earlier.keys()])]).map((name) =>
      unifiedDiff(earlier.get(name), later.get(name), name),
    ),
  ];
  const what = subject
    ? `${subject.kind} ${[subject.namespace, subject.name].filter(Boolean).join('/')}`
    : 'a document';
  return `== ${cluster}: ${verb} ${what}\n${diffs.join('') || 'No difference.\n'}`;
}

function manifestsOf(side: PlannedEdit['after']): Map<string, string> {
  const manifests = side?.preview?.modules.flatMap((module) => module.manifests) ?? [];
  return new Map(
    manifests.flatMap(({ object, text }): [string, string][] => {
      const { kind, metadata } = (object ?? {}) as { kind?: string; metadata?: { namespace?: string; name?: string } };
      return kind
        ? [[[kind, metadata?.namespace, metadata?.name].filter(Boolean).join('/'), `${text.trimEnd()}\n`]]
        : [];
    }),
  );
}

function formatFinding({ severity, id, cluster, release, message }: Finding): string {
  return `${severity} ${id} (${[cluster, release?.name].filter(Boolean).join(' ')}): ${message}`;
}
