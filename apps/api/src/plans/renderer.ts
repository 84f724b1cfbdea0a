import { availableParallelism } from 'node:os';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { Problem } from '../http/problem.js';
import type * as worker from './render-worker.js';
import { SecretHints } from './secret-hints.js';

type Tasks = typeof worker;

/** Templates stop at their own limits long before this. It is for whatever those would miss. */
const taskTimeout = 60_000;

/** The pool of threads that render. */
@Injectable()
export class Renderer implements OnApplicationShutdown {
  private readonly pool = new Piscina({
    filename: new URL('render-worker.js', import.meta.url).href,
    name: 'plan',
    // Piscina tries `require` first, and Node 20 aborts the process if a thread is stopped in the middle of that.
    execArgv: ['--no-experimental-require-module'],
    minThreads: 1,
    maxThreads: Math.max(2, Math.min(availableParallelism(), 4)),
    idleTimeout: 300_000,
    // A render's garbage is small, and each thread's young generation would otherwise grow to 48 MB.
    resourceLimits: { maxOldGenerationSizeMb: 768, maxYoungGenerationSizeMb: 12, stackSizeMb: 8 },
  });

  constructor(private readonly hints: SecretHints) {}

  /** Each task is also given the catalog's `contextSchemas`, so that no caller can forget to mask by them. */
  async run<Name extends keyof Tasks>(name: Name, input: Parameters<Tasks[Name]>[0]): Promise<ReturnType<Tasks[Name]>> {
    const task = { contextSchemas: await this.hints.recentContextSchemas(), ...input };
    const signal = AbortSignal.timeout(taskTimeout);
    try {
      return (await this.pool.run(task, { name, signal })) as ReturnType<Tasks[Name]>;
    } catch (error) {
      if (signal.aborted) throw new Problem(503, `Rendering did not finish within ${taskTimeout / 1000} seconds.`);
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new Problem(422, 'Rendering this Release needs more memory than Slipway allows.');
    }
  }

  onApplicationShutdown(): Promise<void> {
    return this.pool.destroy();
  }
}
