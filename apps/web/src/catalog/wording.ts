import type { VersionSummary } from '@slipway/contracts/catalog';

export function counted(count: number, noun: string): string {
  return `${count === 0 ? 'No' : count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Why no Release can move to this version, if so. */
export function whyUnusable({ state, message, vanishedAt }: VersionSummary): string | undefined {
  if (vanishedAt) return 'This tag is gone from its registry, so a cluster cannot pull it.';
  if (state === 'blocked') return `This version is blocked. ${message ?? ''}`;
  return undefined;
}
