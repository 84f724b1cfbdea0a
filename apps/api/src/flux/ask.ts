import { hash } from 'node:crypto';
import { isPlainMap, type Plain, valueAt } from '@slipway/kubocd/editing';

const asked: Record<string, string[][] | undefined> = {
  OCIRepository: [['url'], ['ref', 'tag']],
  HelmRelease: [['chart', 'spec', 'chart'], ['chart', 'spec', 'version'], ['targetNamespace'], ['values']],
};

/** A hash of the parts of a spec that decide what runs, to compare the cluster's with the one that a Release renders. */
export function askOf(kind: string, spec: Plain | undefined): string {
  const parts = (asked[kind] ?? []).map((path) => canonical(valueAt(spec, path)));
  return hash('sha256', JSON.stringify(parts), 'base64url').slice(0, 22);
}

/** KuboCD updates by merge patch, in which a null removes its key. Numbers have been float64 on the way. */
function canonical(value: Plain | undefined): unknown {
  if (Array.isArray(value)) return value.map(canonical);
  if (!isPlainMap(value)) return typeof value === 'bigint' ? Number(value) : (value ?? null);
  const entries = Object.keys(value)
    .sort()
    .map((key) => [key, canonical(value[key])])
    .filter(([, item]) => item !== null);
  return entries.length > 0 ? { entries } : null;
}
