import { Injectable } from '@nestjs/common';
import type { DriftDetail, ObjectPath } from '@slipway/contracts';
import { writeDocument } from '@slipway/kubocd/editing';
import { subjectOf } from '@slipway/kubocd/plan';
import type { Caller } from '../auth/caller.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { objectOf } from '../clusters/documents.js';
import { aligned, askedBy } from '../clusters/drift.js';
import { Masker } from '../plans/masker.js';
import { Releases } from '../releases/releases.js';

@Injectable()
export class Drifts {
  constructor(
    private readonly releases: Releases,
    private readonly views: ClusterViews,
    private readonly masker: Masker,
  ) {}

  async get(caller: Caller, path: ObjectPath): Promise<DriftDetail> {
    const [release] = await this.releases.describe(caller, [await this.releases.visible(caller, path)]);
    const documents = await this.views.documents(path.cluster, { ...path, kind: 'Release' });
    const [git, live] = ['git', 'api'].map((wanted) => documents.find(({ source }) => source === wanted));
    const summary = { drift: release?.drift ?? null, git: null, cluster: null, notices: git?.notices ?? [] };
    const sides = git && live && summary.drift === 'differs' && aligned(askedBy(git, live), objectOf(live));
    // The cluster's version may target another team's namespace.
    if (!sides || !caller.can('viewer', path.cluster, subjectOf(live.manifest)?.targetNamespace ?? path.namespace))
      return summary;
    const cluster = this.views.cluster(caller, path.cluster);
    const [inGit = null, inCluster = null] = await this.masker.mask(cluster, [
      writeDocument(sides.git),
      writeDocument(sides.live),
    ]);
    return { ...summary, git: inGit, cluster: inCluster };
  }
}
