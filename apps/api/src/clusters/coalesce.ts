/** Runs `work` one at a time. All who ask during a run share the one that follows, so each sees a fresh result. */
export function coalesce<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  let waiting: Promise<Result> | undefined;
  return () => {
    if (!waiting) {
      waiting = last.then(() => {
        waiting = undefined;
        return work();
      });
      last = waiting.catch(() => {});
    }
    return waiting;
  };
}
