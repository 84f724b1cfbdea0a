import semver, { type SemVer } from 'semver';

interface ParsedTag {
  tag: string;
  version: SemVer | null;
  revision: number;
}

const natural = new Intl.Collator('en', { numeric: true });

/** KuboCD's `-p02` is a later packaging of a version, not a pre-release. Helm writes `+` as `_`, which a tag allows. */
function parse(tag: string): ParsedTag {
  const [, base = tag, revision = '-1'] = /^(.+)-p(\d+)$/.exec(tag) ?? [];
  const padded = base.replace(/^v?\d+\.\d+(?=$|[-_])/, '$&.0').replace(/^v?\d+$/, '$&.0.0');
  return { tag, version: semver.parse(padded.replace('_', '+'), { loose: true }), revision: Number(revision) };
}

function compareVersions(a: SemVer | null, b: SemVer | null): number {
  if (!a || !b) return Number(a !== null) - Number(b !== null);
  return a.compare(b) || natural.compare(a.build.join('.'), b.build.join('.'));
}

function compare(a: ParsedTag, b: ParsedTag): number {
  const byText = Number(a.tag > b.tag) - Number(a.tag < b.tag);
  return compareVersions(a.version, b.version) || a.revision - b.revision || natural.compare(a.tag, b.tag) || byText;
}

/** Tags that are no version, such as `latest`, come before all others. */
export function oldestFirst(tags: string[]): string[] {
  return tags
    .map(parse)
    .sort(compare)
    .map(({ tag }) => tag);
}

export function isLater(tag: string, than: string): boolean {
  return compare(parse(tag), parse(than)) > 0;
}

export function isStable(tag: string): boolean {
  return parse(tag).version?.prerelease.length === 0;
}
