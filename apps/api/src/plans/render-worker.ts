// Runs in a worker thread, so that no template holds up a request. Everything in and out is plain data.
import { type ClusterSettings, type LoadedPackage, loadPackage } from '@slipway/kubocd';
import {
  type ClusterFacts,
  contextEffect,
  type Curation,
  type EditPlan,
  type Footprint,
  footprintOf,
  maskDocument,
  type PackageChoice,
  planEdit,
  type PlanInput,
  planUnderSettings,
  rulesFor,
  type SecretRules,
  type UnavailablePackage,
} from '@slipway/kubocd/plan';
import { LRUCache } from 'lru-cache';
import { type Expectation, expectationOf } from '../status/expectation.js';

/** The layer is in shared memory, so sending it copies nothing. */
export type PackageParcel = { digest: string; layer: Uint8Array; curation?: Curation } | UnavailablePackage;

export interface ReleaseBatch {
  releases: { document: string; package: PackageParcel }[];
  cluster: ClusterFacts;
  salt: string;
}

const loaded = new LRUCache<string, LoadedPackage>({ max: 40 });

function open(parcel: PackageParcel): PackageChoice {
  if ('unavailable' in parcel) return parcel;
  try {
    const found = loaded.get(parcel.digest) ?? loadPackage(new Uint8Array(parcel.layer));
    loaded.set(parcel.digest, found);
    return { loaded: found, curation: parcel.curation };
  } catch (error) {
    return { unavailable: (error as Error).message, secrets: { secretFields: parcel.curation?.secretFields ?? [] } };
  }
}

export function plan(
  input: Omit<PlanInput, 'packages'> & { packages: Partial<Record<'before' | 'after', PackageParcel>> },
): EditPlan {
  const { before, after } = input.packages;
  return planEdit({ ...input, packages: { before: before && open(before), after: after && open(after) } });
}

export function footprints({ releases, ...rest }: ReleaseBatch): (Footprint | undefined)[] {
  return releases.map((release) =>
    footprintOf({ ...rest, document: release.document, package: open(release.package) }),
  );
}

/** Whether each Release reads a Context that these edits change. */
export function reach(input: {
  settings: ClusterSettings;
  edits: { before?: string; after?: string }[];
  releases: string[];
}): boolean[] {
  const effect = contextEffect(input.settings, input.edits);
  return input.releases.map((release) => effect.affects(release));
}

export function replan({ releases, ...rest }: ReleaseBatch & { settingsAfter: ClusterSettings }): EditPlan[] {
  return releases.map((release) =>
    planUnderSettings({ ...rest, document: release.document, package: open(release.package) }),
  );
}

interface Masking extends Pick<PlanInput, 'salt' | 'contextSchemas'> {
  secretPaths: string[];
}

export function mask({
  documents,
  ...masking
}: Masking & { documents: { text: string; isContext: boolean; rules?: SecretRules }[] }): string[] {
  const { parameters, context } = rulesFor({ ...masking, cluster: masking });
  return documents.map(({ text, isContext, rules }) =>
    maskDocument(text, isContext ? context : { ...parameters, ...rules }),
  );
}

export function expectation({
  release,
  settings,
  ...masking
}: Masking & { release: ReleaseBatch['releases'][number]; settings: ClusterSettings }): Expectation {
  const choice = open(release.package);
  const { parameters, context } = rulesFor({ ...masking, cluster: masking }, [choice]);
  const { document } = release;
  return expectationOf({ ...context, settings, document, masked: maskDocument(document, parameters), package: choice });
}
