import { Injectable } from '@nestjs/common';
import { type DocumentRef, keyOf } from '@slipway/kubocd/gitops';
import { Database } from '../database/database.js';
import { lastWriter } from '../kubernetes/field-managers.js';
import { changeAnnotation, ownerOf } from '../kubernetes/objects.js';
import { identified } from './where.js';
import { type IndexedDocument, objectOf } from './documents.js';

/** A creation, deletion or change of an object, apart from its status, as seen in its cluster. Secrets are in clear. */
export interface Sighting extends DocumentRef {
  /** The same each time that this change is reported. */
  key: string;
  before?: { manifest: string; revision: string };
  after?: { manifest: string; revision: string };
  manager?: string;
  /** The Change that applied exactly this state. */
  changeId?: string;
  /** What syncs the object from Git. */
  owner?: string;
  time: Date;
  /** `relist` happened while no watch was open, and `first` was there before Slipway. */
  found: 'watch' | 'relist' | 'first';
}

export type SightingListener = (cluster: string, sightings: Sighting[]) => Promise<void>;

/** What an object has become. Without a document it is gone. */
export interface News extends DocumentRef {
  document?: IndexedDocument;
}

type State = Pick<IndexedDocument, 'manifest' | 'revision' | 'object'>;
type Step = [before: State, after: undefined] | [before: State | undefined, after: State];

/** Tells listeners what changed in a cluster. They hear of it before the index does, so a crash repeats it. */
@Injectable()
export class Sightings {
  private readonly listeners: SightingListener[] = [];

  constructor(private readonly database: Database) {}

  listen(listener: SightingListener): void {
    this.listeners.push(listener);
  }

  /** `news` is in the order of events, and may name an object several times. */
  async announce(cluster: string, news: News[], found: Sighting['found']): Promise<void> {
    if (news.length === 0) return;
    const stored = await this.database.document.findMany({ where: { cluster, source: 'api', ...identified(news) } });
    const states = new Map<string, State | undefined>(stored.map((row) => [keyOf(row as DocumentRef), row]));
    const sightings = news.flatMap(({ document: after, ...ref }) => {
      const before = states.get(keyOf(ref));
      states.set(keyOf(ref), after);
      return stepsBetween(before, after).map((step) => sightingOf(ref, step, found));
    });
    if (sightings.length === 0) return;
    for (const listener of this.listeners) await listener(cluster, sightings);
  }
}

function stepsBetween(before: State | undefined, after: State | undefined): Step[] {
  if (!after) return before ? [[before, undefined]] : [];
  if (before && objectOf(before).metadata.uid !== objectOf(after).metadata.uid) {
    return [
      [before, undefined],
      [undefined, after],
    ];
  }
  return before?.revision === after.revision ? [] : [[before, after]];
}

function sightingOf({ kind, namespace, name }: DocumentRef, [before, after]: Step, found: Sighting['found']): Sighting {
  const shown = ({ manifest, revision }: State): Sighting['after'] => ({ manifest, revision });
  const common = { kind, namespace, name, found, before: before && shown(before) };
  if (!after) {
    const last = objectOf(before);
    return { ...common, key: `${last.metadata.uid}/deleted`, owner: ownerOf(last), time: new Date() };
  }
  const [earlier, object] = [before && objectOf(before), objectOf(after)];
  const { uid, resourceVersion, annotations, creationTimestamp } = object.metadata;
  const writer = lastWriter(
    object,
    after.manifest,
    before && earlier && { object: earlier, manifest: before.manifest },
  );
  // The annotation stays when someone else edits the object, so it speaks only for the first state that has it.
  const changeId = annotations?.[changeAnnotation];
  const time = found === 'watch' ? undefined : (writer?.time ?? (before ? undefined : creationTimestamp));
  return {
    ...common,
    after: shown(after),
    key: `${uid}/${resourceVersion}`,
    manager: writer?.manager,
    changeId: changeId === earlier?.metadata.annotations?.[changeAnnotation] ? undefined : changeId,
    owner: ownerOf(object),
    time: new Date(time ?? Date.now()),
  };
}
