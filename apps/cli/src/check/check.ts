import { statSync } from 'node:fs';
import { basename, join, posix, relative, resolve } from 'node:path';
import { findingsOf, planCluster, type ClusterOptions, type PlannedCluster } from './cluster-check.js';
import { clustersIn } from './clusters.js';
import { Packages } from './packages.js';
import { formatReport, type Report } from './report.js';
import { readYamlFolder } from './yaml-folder.js';

export interface CheckFlags extends ClusterOptions {
  layout?: string;
  strict?: boolean;
  json?: boolean;
}

/** Returns whether the folder passes. */
export async function check(folder: string, flags: CheckFlags): Promise<boolean> {
  const report = await reportOn(folder, flags);
  console.log(flags.json ? JSON.stringify(report, null, 2) : formatReport(report));
  return report.ok;
}

async function reportOn(folder: string, flags: CheckFlags): Promise<Report> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder.`);
  const yaml = readYamlFolder(folder);
  const packages = new Packages(flags.layout);
  const clusters = await Promise.all(
    [...clustersIn(yaml)].map(([path, tree]) => {
      const name = posix.relative(`/${yaml.path}`, `/${path}`) || basename(resolve(folder));
      return planCluster(name, tree, packages, flags);
    }),
  );

  const onDisk = (file: string): string => join(folder, relative(resolve(folder), join(yaml.root, file)));
  const providers = providersIn(clusters);
  const findings = clusters
    .flatMap((cluster) => findingsOf(cluster, (role) => [...(providers.get(role) ?? [])]))
    .map((finding) => ({ ...finding, file: onDisk(finding.file) }))
    .sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
  const releases = clusters.flatMap(({ tree }) => tree.documents.filter(({ kind }) => kind === 'Release'));
  const places = (parked: boolean): Set<string> =>
    new Set(releases.filter((each) => each.parked === parked).map(({ file, line }) => `${onDisk(file)}:${line}`));
  const synced = places(false);
  const count = (severity: string): number => findings.filter((each) => each.severity === severity).length;
  const [errors, warnings] = [count('error'), count('warning')];
  // An empty result is more often a wrong path than a clean bill of health.
  if (synced.size + errors === 0) throw new Error(`${folder} has no Release that is synced, so nothing was checked.`);
  return {
    ok: errors === 0 && !(flags.strict && warnings > 0),
    clusters: clusters.map(({ facts }) => facts.name),
    releases: releases.filter(({ parked }) => !parked).length,
    errors,
    warnings,
    parked: [...places(true)].filter((place) => !synced.has(place)),
    findings,
  };
}

/** There is no catalog here, but a Package that has a role on one cluster would have it on another. */
function providersIn(clusters: PlannedCluster[]): Map<string, Set<string>> {
  const providers = new Map<string, Set<string>>();
  for (const { subject, after } of clusters.flatMap(({ plans }) => [...plans.values()])) {
    for (const role of after?.footprint?.roles ?? []) {
      if (subject?.package)
        providers.set(role, (providers.get(role) ?? new Set<string>()).add(subject.package.repository));
    }
  }
  return providers;
}
