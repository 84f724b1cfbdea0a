// Versions as github.com/Masterminds/semver reads them. npm's semver is stricter in some ways and looser in others.

export interface Version {
  readonly major: bigint;
  readonly minor: bigint;
  readonly patch: bigint;
  readonly prerelease: string;
  readonly metadata: string;
  readonly original: string;
}

export const IDENTIFIERS = String.raw`[\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*`;
const VERSION = new RegExp(String.raw`^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(?:-(${IDENTIFIERS}))?(?:\+(${IDENTIFIERS}))?$`);
const MAX_LENGTH = 256;
const MAX_SEGMENT = 2n ** 64n - 1n;

/** Throws Go's error. A missing minor or patch number is zero. */
export function parseVersion(original: string): Version {
  if (original.length > MAX_LENGTH) throw new Error(`version string is too long (max ${MAX_LENGTH} bytes)`);
  const [, major, minor = '0', patch = '0', prerelease = '', metadata = ''] = VERSION.exec(original) ?? [];
  if (major === undefined) throw new Error('invalid semantic version');
  if (/(?:^|\.)0\d+(?:\.|$)/.test(prerelease)) throw new Error('version segment starts with 0');
  const version = { major: BigInt(major), minor: BigInt(minor), patch: BigInt(patch), prerelease, metadata, original };
  if (version.major > MAX_SEGMENT || version.minor > MAX_SEGMENT || version.patch > MAX_SEGMENT) {
    throw new Error('error parsing version segment: value out of range');
  }
  return version;
}

export function formatVersion({ major, minor, patch, prerelease, metadata }: Version): string {
  return `${major}.${minor}.${patch}${prerelease && `-${prerelease}`}${metadata && `+${metadata}`}`;
}

function order<T extends string | bigint>(a: T, b: T): number {
  return a === b ? 0 : a < b ? -1 : 1;
}

function compareIdentifiers(a: string, b: string): number {
  const [left, right] = [a, b].map((text) =>
    /^\d+$/.test(text) && BigInt(text) <= MAX_SEGMENT ? BigInt(text) : undefined,
  );
  if (a === '' || b === '' || (left === undefined && right === undefined)) return order(a, b);
  return left === undefined ? 1 : right === undefined ? -1 : order(left, right);
}

export function compareVersions(a: Version, b: Version): number {
  const byNumbers = order(a.major, b.major) || order(a.minor, b.minor) || order(a.patch, b.patch);
  if (byNumbers !== 0 || a.prerelease === b.prerelease) return byNumbers;
  if (a.prerelease === '' || b.prerelease === '') return a.prerelease === '' ? 1 : -1;
  const [left, right] = [a.prerelease.split('.'), b.prerelease.split('.')];
  const differing = (left.length > right.length ? left : right).findIndex((_, at) => left[at] !== right[at]);
  return compareIdentifiers(left[differing] ?? '', right[differing] ?? '');
}
