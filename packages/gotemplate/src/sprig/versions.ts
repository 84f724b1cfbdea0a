import { fn, type Functions, type TemplateFunction } from '../engine/function.js';
import { satisfies } from '../semver/constraint.js';
import { compareVersions, formatVersion, parseVersion, type Version } from '../semver/version.js';
import { Integer, Struct, UINT64, type GoType, type Value } from '../values/value.js';

function versionIn(value: Value): Version {
  return (value as Struct<Version>).hidden as Version;
}

function reading(read: (version: Version) => Value): TemplateFunction {
  return fn(['any'], (self) => read(versionIn(self)));
}

function comparing(result: (order: number) => Value): TemplateFunction {
  return fn(['any', 'struct *semver.Version'], (self, other) =>
    result(compareVersions(versionIn(self), versionIn(other))),
  );
}

function changed(version: Version, changes: Partial<Version>): Struct<Version> {
  const prefix = version.original.startsWith('v') ? 'v' : '';
  return new Struct(VERSION, new Map(), parseVersion(prefix + formatVersion({ ...version, ...changes })));
}

function raising(raise: (version: Version) => Partial<Version>): TemplateFunction {
  return reading((version) => changed(version, { ...raise(version), prerelease: '', metadata: '' }));
}

const VERSION: GoType = {
  name: 'semver.Version',
  marshal: (self: Struct<Version>) => formatVersion(versionIn(self)),
  methods: {
    String: reading(formatVersion),
    Major: reading(({ major }) => new Integer(UINT64, major)),
    Minor: reading(({ minor }) => new Integer(UINT64, minor)),
    Patch: reading(({ patch }) => new Integer(UINT64, patch)),
    Prerelease: reading(({ prerelease }) => prerelease),
    Metadata: reading(({ metadata }) => metadata),
    IncMajor: raising(({ major }) => ({ major: major + 1n, minor: 0n, patch: 0n })),
    IncMinor: raising(({ minor }) => ({ minor: minor + 1n, patch: 0n })),
    IncPatch: raising(({ patch, prerelease }) => ({ patch: prerelease ? patch : patch + 1n })),
    SetPrerelease: fn(['any', 'string'], (self, prerelease) => changed(versionIn(self), { prerelease })),
    SetMetadata: fn(['any', 'string'], (self, metadata) => changed(versionIn(self), { metadata })),
  },
};

const VERSION_POINTER: GoType = {
  ...VERSION,
  name: '*semver.Version',
  methods: {
    ...VERSION.methods,
    Original: reading(({ original }) => original),
    Compare: comparing(BigInt),
    Equal: comparing((order) => order === 0),
    LessThan: comparing((order) => order < 0),
    LessThanEqual: comparing((order) => order <= 0),
    GreaterThan: comparing((order) => order > 0),
    GreaterThanEqual: comparing((order) => order >= 0),
  },
};

export const versionFunctions: Functions = {
  semver: fn(['string'], (text) => new Struct(VERSION_POINTER, new Map(), parseVersion(text))),
  semverCompare: fn(['string', 'string'], (constraint, version, run) => {
    run.spend(20 + constraint.length);
    return satisfies(constraint, version);
  }),
};
