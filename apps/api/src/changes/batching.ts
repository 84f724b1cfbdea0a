import { coalesce } from '../clusters/coalesce.js';

/** Calls that arrive while `work` is busy go to it together, and each gets the result at its own place. */
export function batching<Item, Result>(work: (items: Item[]) => Promise<Result[]>): (item: Item) => Promise<Result> {
  const waiting: Item[] = [];
  const flush = coalesce(() => work(waiting.splice(0)));
  return async (item) => {
    const place = waiting.push(item) - 1;
    return (await flush())[place] as Result;
  };
}
