import { Injectable } from '@nestjs/common';
import type { ObjectPath, Page, Release, ReleaseDetail, ReleaseQuery } from '@slipway/contracts';
import { text } from '@slipway/contracts/text';
import { z } from 'zod';
import type { Caller } from '../auth/caller.js';
import { Packages } from '../catalog/packages.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { desired, objectOf, originOf } from '../clusters/documents.js';
import { containing, Database, type Prisma, type Release as Row } from '../database/database.js';
import { readCursor, toPage } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { ownerOf } from '../kubernetes/objects.js';
import { Masker } from '../plans/masker.js';

const cursorKey = z.tuple([text(1000), text(1000), text(1000)]);

@Injectable()
export class Releases {
  constructor(
    private readonly database: Database,
    private readonly views: ClusterViews,
    private readonly packages: Packages,
    private readonly masker: Masker,
  ) {}

  async list(caller: Caller, query: ReleaseQuery): Promise<Page<Release>> {
    const { limit, cursor, search, namespace, ...equal } = query;
    const rows = await this.database.release.findMany({
      where: {
        AND: [
          caller.visible('targetNamespace'),
          { ...equal, targetNamespace: namespace },
          searchFor(search),
          after(readCursor(cursor, cursorKey)),
        ],
      },
      orderBy: [{ cluster: 'asc' }, { namespace: 'asc' }, { name: 'asc' }],
      take: limit + 1,
    });
    return toPage(await this.describe(caller, rows), limit, (release) => [
      release.cluster,
      release.namespace,
      release.name,
    ]);
  }

  async get(caller: Caller, path: ObjectPath): Promise<ReleaseDetail> {
    const [release] = await this.describe(caller, [await this.visible(caller, path)]);
    const documents = await this.views.documents(path.cluster, { ...path, kind: 'Release' });
    const document = desired(documents);
    if (!release || !document) throw notFound(path);
    const cluster = this.views.cluster(caller, path.cluster);
    const [manifest = ''] = release.canEdit
      ? [document.manifest]
      : await this.masker.mask(cluster, [document.manifest]);
    const live = documents.find(({ source }) => source === 'api');
    return {
      ...release,
      revision: document.revision,
      manifest,
      origin: originOf(document),
      owner: (live && ownerOf(objectOf(live))) ?? null,
    };
  }

  async visible(caller: Caller, path: ObjectPath): Promise<Row> {
    const row = await this.database.release.findFirst({ where: { ...path, ...caller.visible('targetNamespace') } });
    if (!row) throw notFound(path);
    return row;
  }

  async describe(caller: Caller, rows: Row[]): Promise<Release[]> {
    const updates = await this.packages.updatesFor(rows);
    return rows.map(({ contexts: _contexts, ...row }, at) => ({
      ...row,
      updateTag: updates[at] ?? null,
      canEdit: caller.can('developer', row.cluster, row.targetNamespace),
    }));
  }
}

export function searchFor(search: string | undefined): Prisma.ReleaseWhereInput {
  if (!search) return {};
  const like = containing(search);
  return { OR: [{ name: like }, { targetNamespace: like }, { repository: like }] };
}

function after(key: z.infer<typeof cursorKey> | undefined): Prisma.ReleaseWhereInput {
  if (!key) return {};
  const [cluster, namespace, name] = key;
  return {
    OR: [
      { cluster: { gt: cluster } },
      { cluster, namespace: { gt: namespace } },
      { cluster, namespace, name: { gt: name } },
    ],
  };
}

function notFound({ cluster, namespace, name }: ObjectPath): Problem {
  return Problem.notFound(`Release ${namespace}/${name} on ${cluster}`);
}
