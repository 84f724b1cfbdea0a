import { Injectable } from '@nestjs/common';
import { redirectPackage } from '@slipway/kubocd';
import type { Curation } from '@slipway/kubocd/plan';
import { LRUCache } from 'lru-cache';
import { type CurationVerdict, type PackageRef, Packages, type ResolvedPackage } from '../catalog/packages.js';
import type { ClusterView } from '../clusters/cluster-view.js';
import { storable } from '../database/database.js';
import { Problem } from '../http/problem.js';
import type { PackageParcel } from './render-worker.js';
import { SecretHints } from './secret-hints.js';

export interface FoundPackage {
  parcel: PackageParcel;
  resolved?: ResolvedPackage;
}

/** Looks a Package up for one cluster, and remembers the answer, so that one plan sees one state of the catalog. */
export type PackageFinder = (ref: PackageRef) => Promise<FoundPackage>;

/** Brings Packages from the catalog into the form that the render threads take. */
@Injectable()
export class PackageParcels {
  private readonly layers = new LRUCache<string, Uint8Array>({
    maxSize: 64 * 1024 * 1024,
    sizeCalculation: (layer) => layer.length + 1,
    fetchMethod: async (digest) => {
      const layer = await this.packages.layer(digest);
      const shared = new Uint8Array(new SharedArrayBuffer(layer.length));
      shared.set(layer);
      return shared;
    },
  });

  constructor(
    private readonly packages: Packages,
    private readonly hints: SecretHints,
  ) {}

  finder(view: ClusterView): PackageFinder {
    const found = new Map<string, Promise<FoundPackage>>();
    return (ref) => {
      const [repository, tag] = [storable(ref.repository), storable(ref.tag)];
      const key = `${repository}:${tag}`;
      const answer = found.get(key) ?? this.find({ repository, tag }, view);
      found.set(key, answer);
      return answer;
    };
  }

  private async find(ref: PackageRef, view: ClusterView): Promise<FoundPackage> {
    const resolved = await this.packages.resolve(ref, view.redirects);
    const without = async (unavailable: string): Promise<FoundPackage> => {
      const repositories = [ref.repository, redirectPackage(ref, view.redirects).repository];
      return { resolved, parcel: { unavailable, secrets: await this.hints.ofPackage(repositories, resolved?.digest) } };
    };
    if (!resolved) return without(`${ref.repository}:${ref.tag} is not in the catalog`);
    const { digest } = resolved;
    try {
      const [layer, verdict] = await Promise.all([
        this.layers.forceFetch(digest),
        this.packages.verdict(ref, view.redirects, view.cluster.labels),
      ]);
      return { resolved, parcel: { digest, layer, curation: toCuration(verdict, view.cluster.name) } };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return without(error.message);
    }
  }
}

function toCuration(verdict: CurationVerdict, cluster: string): Curation {
  const { visibility, state, message, clusterAllowed, mayReachOutside, secretPaths } = verdict;
  const unpublished = visibility !== 'published' || state === 'waiting';
  const notHere = clusterAllowed ? undefined : `It is not offered on ${cluster}.`;
  return {
    withheld: unpublished ? 'It is not published in the catalog.' : undefined,
    blocked: state === 'blocked' ? message || 'It is blocked in the catalog.' : notHere,
    deprecated: state === 'deprecated' ? message || 'It is deprecated in the catalog.' : undefined,
    mayReachOutside,
    secretFields: secretPaths,
  };
}
