import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { JSONParse } from 'json-with-bigint';
import { coalesce } from '../clusters/coalesce.js';
import { type KubeApi, KubeError, statusOf } from './kube-api.js';
import type { KubeObject } from './objects.js';

export interface Collection {
  path: string;
  fieldSelector?: string;
}

export interface WatchChange {
  object: KubeObject;
  deleted: boolean;
}

export interface Mirror {
  /** All that exists, a page at a time. Whatever else the mirror holds is gone. */
  replace(pages: AsyncIterable<KubeObject[]>): Promise<void>;
  /** In the order of events. One call ends before the next begins. */
  change(changes: WatchChange[]): Promise<void>;
  /** With the reason when contact is lost, and without one when the mirror is current again. */
  report(failure?: Error): Promise<void>;
}

interface List {
  apiVersion: string;
  kind: string;
  metadata: { resourceVersion: string; continue?: string };
  items: KubeObject[];
}

type WatchEvent =
  | { type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK'; object: KubeObject }
  | { type: 'ERROR'; object: { code: number; message: string } };

const pageSize = 500;
/** A burst of events that arrive within this time, or during a write, is written together. */
const gatherTime = 25;
const watchSeconds = 120;
const [firstPause, longestPause] = [250, 15_000];

/** Keeps a mirror of one collection current by list and watch, until the signal ends it. */
export async function reflect(
  api: KubeApi,
  collection: Collection,
  mirror: Mirror,
  signal: AbortSignal,
): Promise<void> {
  let pause = firstPause;
  while (!signal.aborted) {
    const started = Date.now();
    try {
      const position = { resourceVersion: '' };
      await mirror.replace(list(api, collection, position, signal));
      await mirror.report();
      while (!signal.aborted) {
        await watch(api, collection, position, mirror, signal);
        await sleep(firstPause, undefined, { signal });
      }
    } catch (error) {
      // 410 only says that the server has forgotten this position.
      if (!signal.aborted && statusOf(error) !== 410) await mirror.report(error as Error);
    }
    pause = Date.now() - started > 60_000 ? firstPause : Math.min(pause * 2, longestPause);
    await sleep(pause * (0.5 + Math.random() / 2), undefined, { signal }).catch(() => {});
  }
}

async function* list(
  api: KubeApi,
  { path, fieldSelector }: Collection,
  position: { resourceVersion: string },
  signal: AbortSignal,
): AsyncIterable<KubeObject[]> {
  let next: string | undefined;
  do {
    const page: List = await api.call(path, {
      query: { fieldSelector, limit: String(pageSize), continue: next },
      signal,
    });
    position.resourceVersion = page.metadata.resourceVersion;
    next = page.metadata.continue;
    // The items of a built-in list do not repeat their type.
    yield page.items.map((item) => ({ ...item, apiVersion: page.apiVersion, kind: page.kind.replace(/List$/, '') }));
  } while (next);
}

async function watch(
  api: KubeApi,
  { path, fieldSelector }: Collection,
  position: { resourceVersion: string },
  mirror: Mirror,
  signal: AbortSignal,
): Promise<void> {
  const query = {
    watch: 'true',
    allowWatchBookmarks: 'true',
    timeoutSeconds: String(watchSeconds),
    fieldSelector,
    ...position,
  };
  // The server ends the watch in time; a connection that died in silence would not.
  const body = await api.stream(path, { query, signal, timeLimit: (watchSeconds + 15) * 1000 });
  const pending: WatchChange[] = [];
  let writeFailure: Error | undefined;
  let written = Promise.resolve();
  const write = coalesce(async () => {
    await sleep(gatherTime);
    if (writeFailure || pending.length === 0) return;
    await mirror.change(pending.splice(0)).catch((error: Error) => body.destroy((writeFailure = error)));
  });
  try {
    for await (const line of createInterface({ input: body, crlfDelay: Infinity })) {
      const event = JSONParse(line) as WatchEvent;
      if (event.type === 'ERROR') throw new KubeError(event.object.message, event.object.code);
      position.resourceVersion = event.object.metadata.resourceVersion ?? position.resourceVersion;
      if (event.type === 'BOOKMARK') continue;
      pending.push({ object: event.object, deleted: event.type === 'DELETED' });
      written = write();
      if (pending.length >= pageSize) await written;
    }
  } catch (error) {
    if (error instanceof KubeError || writeFailure) throw error;
    throw new KubeError(`The watch on ${api.address} broke off: ${(error as Error).message}`);
  } finally {
    body.destroy();
    await written;
  }
  if (writeFailure) throw writeFailure;
}
