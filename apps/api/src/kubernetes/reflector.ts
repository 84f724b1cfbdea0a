import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { JSONParse } from 'json-with-bigint';
import { type KubeApi, KubeError } from './kube-api.js';
import type { KubeObject } from './objects.js';

export interface Mirror {
  /** All that exists, a page at a time. Whatever else the mirror holds is gone. */
  replace(pages: AsyncIterable<KubeObject[]>): Promise<void>;
  change(object: KubeObject, deleted: boolean): Promise<void>;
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
const watchSeconds = 120;
const [firstPause, longestPause] = [250, 15_000];

/** Keeps a mirror of one collection current by list and watch, until the signal ends it. */
export async function reflect(api: KubeApi, path: string, mirror: Mirror, signal: AbortSignal): Promise<void> {
  let pause = firstPause;
  while (!signal.aborted) {
    const started = Date.now();
    try {
      const position = { resourceVersion: '' };
      await mirror.replace(list(api, path, position, signal));
      await mirror.report();
      while (!signal.aborted) {
        await watch(api, path, position, mirror, signal);
        await sleep(firstPause, undefined, { signal });
      }
    } catch (error) {
      // 410 only says that the server has forgotten this position.
      const expired = error instanceof KubeError && error.status === 410;
      if (!signal.aborted && !expired) await mirror.report(error as Error);
    }
    pause = Date.now() - started > 60_000 ? firstPause : Math.min(pause * 2, longestPause);
    await sleep(pause * (0.5 + Math.random() / 2), undefined, { signal }).catch(() => {});
  }
}

async function* list(
  api: KubeApi,
  path: string,
  position: { resourceVersion: string },
  signal: AbortSignal,
): AsyncIterable<KubeObject[]> {
  let next: string | undefined;
  do {
    const page: List = await api.call(path, { query: { limit: String(pageSize), continue: next }, signal });
    position.resourceVersion = page.metadata.resourceVersion;
    next = page.metadata.continue;
    // The items of a built-in list do not repeat their type.
    yield page.items.map((item) => ({ ...item, apiVersion: page.apiVersion, kind: page.kind.replace(/List$/, '') }));
  } while (next);
}

async function watch(
  api: KubeApi,
  path: string,
  position: { resourceVersion: string },
  mirror: Mirror,
  stop: AbortSignal,
): Promise<void> {
  const query = { watch: 'true', allowWatchBookmarks: 'true', timeoutSeconds: String(watchSeconds), ...position };
  // The server ends the watch in time; a connection that died in silence would not.
  const signal = AbortSignal.any([stop, AbortSignal.timeout((watchSeconds + 15) * 1000)]);
  const body = await api.stream(path, { query, signal });
  try {
    for await (const line of createInterface({ input: body, crlfDelay: Infinity })) {
      const event = JSONParse(line) as WatchEvent;
      if (event.type === 'ERROR') throw new KubeError(event.object.message, event.object.code);
      if (event.type !== 'BOOKMARK') await mirror.change(event.object, event.type === 'DELETED');
      position.resourceVersion = event.object.metadata.resourceVersion ?? position.resourceVersion;
    }
  } catch (error) {
    if (error instanceof KubeError) throw error;
    throw new KubeError(`The watch on ${api.address} broke off: ${(error as Error).message}`);
  } finally {
    body.destroy();
  }
}
