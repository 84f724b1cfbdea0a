/** The item that this share of a sorted list reaches. */
export function percentile<Item>(sorted: Item[], share: number): Item | undefined {
  return sorted[Math.ceil(sorted.length * share) - 1];
}

export function quantile(times: number[], share: number): number {
  const sorted = times.toSorted((a, b) => a - b);
  return percentile(sorted, share) ?? NaN;
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median time of each call in milliseconds. They take turns, so that a busy moment slows them alike. */
export async function medians(calls: (() => unknown)[], measured: number, unmeasured = 0): Promise<number[]> {
  const times = calls.map((): number[] => []);
  for (let turn = -unmeasured; turn < measured; turn++) {
    for (const [at, call] of calls.entries()) {
      const time = await milliseconds(call);
      if (turn >= 0) times[at]?.push(time);
    }
  }
  return times.map((each) => quantile(each, 0.5));
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
