import type { Page, ProblemDocument } from '@slipway/contracts';

export class Refused extends Error {
  constructor(readonly problem: ProblemDocument) {
    super(problem.detail);
  }
}

/** A running portal's API. */
export class Portal {
  constructor(
    private readonly url: string,
    private readonly token: string,
  ) {}

  async call<Reply>(path: string, body?: object): Promise<Reply> {
    const response = await fetch(new URL(path, this.url), {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }).catch((error: Error) => {
      throw new Error(
        `The portal at ${this.url} did not answer: ${(error.cause as Error | undefined)?.message ?? error.message}`,
      );
    });
    if (!response.headers.get('content-type')?.includes('json')) {
      throw new Error(`${this.url} answered ${response.status}, but not as a Slipway portal does.`);
    }
    if (!response.ok) throw new Refused((await response.json()) as ProblemDocument);
    return (await response.json()) as Reply;
  }

  async *list<Item>(path: string, query: Record<string, string> = {}): AsyncIterable<Item> {
    const search = new URLSearchParams(query);
    for (;;) {
      const { items, next } = await this.call<Page<Item>>(`${path}?${search.toString()}`);
      yield* items;
      if (!next) return;
      search.set('cursor', next);
    }
  }
}
