import type { PreviewInputs } from '@slipway/contracts';
import type { PackageDefinition } from '@slipway/kubocd';
import { wrap, type Remote } from 'comlink';
import type { Draft, PreviewService, Rendering } from './worker';

/** The renderer counts its own steps and refuses far sooner; this catches whatever those limits miss. */
const timeLimitSeconds = 15;

export interface PackageContent {
  /** Names the content: it has the digest in it. */
  url: string;
  layer: Uint8Array;
}

export interface RenderJob extends Draft {
  content: PackageContent;
  inputs: PreviewInputs;
}

interface Thread {
  worker: Worker;
  service: Remote<PreviewService>;
  /** What this worker has been sent, so that a keystroke sends only the Release. */
  urls: Set<string>;
  inputs?: PreviewInputs;
}

/** Renders in a worker, one job at a time. A worker that overruns is ended, and the next job gets a new one. */
export class Renderer {
  private thread?: Thread;
  private queue: Promise<unknown> = Promise.resolve();

  definitionOf({ url, layer }: PackageContent): Promise<PackageDefinition> {
    return this.enqueue(async ({ service, urls }) => {
      const definition = await service.load(url, layer);
      urls.add(url);
      return definition;
    });
  }

  /** Gives nothing if `signal` was aborted while the job waited, so fast typing never builds a backlog. */
  render({ content, inputs, ...draft }: RenderJob, signal: AbortSignal): Promise<Rendering | undefined> {
    return this.enqueue(async (thread) => {
      if (!thread.urls.has(content.url)) await thread.service.load(content.url, content.layer);
      thread.urls.add(content.url);
      if (thread.inputs !== inputs) await thread.service.setCluster(inputs);
      thread.inputs = inputs;
      return thread.service.render(content.url, draft);
    }, signal).catch((error: Error): Rendering | undefined =>
      signal.aborted ? undefined : { failure: { stage: 'render', message: error.message } },
    );
  }

  /** Ends the worker once the jobs that were asked for are done. */
  close(): void {
    this.queue = this.queue.then(() => this.stop());
  }

  private enqueue<Result>(job: (thread: Thread) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const result = this.queue.then(() => {
      signal?.throwIfAborted();
      return this.run(job);
    });
    this.queue = result.catch(() => undefined);
    return result;
  }

  private run<Result>(job: (thread: Thread) => Promise<Result>): Promise<Result> {
    const thread = (this.thread ??= start());
    return new Promise((resolve, reject) => {
      const abandon = (message: string): void => {
        clearTimeout(timer);
        this.stop();
        reject(new Error(message));
      };
      const timer = setTimeout(
        () =>
          abandon(
            `Rendering took more than ${timeLimitSeconds} seconds and was stopped. Look for a loop in an expression.`,
          ),
        timeLimitSeconds * 1000,
      );
      thread.worker.onerror = () => abandon('The preview could not start. Reload the page: your draft is kept.');
      job(thread)
        .finally(() => clearTimeout(timer))
        .then(resolve, reject);
    });
  }

  private stop(): void {
    this.thread?.worker.terminate();
    this.thread = undefined;
  }
}

function start(): Thread {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, service: wrap<PreviewService>(worker), urls: new Set() };
}
