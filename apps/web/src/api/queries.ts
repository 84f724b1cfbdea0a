import type { Page } from '@slipway/contracts';
import {
  keepPreviousData,
  useInfiniteQuery,
  useQuery,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { api, type Query } from './client';

export type { Page };
export type PagedList<Item> = UseInfiniteQueryResult<Item[]>;

/** Reads one resource. Its cache key starts with its path. `keepsLast` shows the old answer while a changed query loads. */
export function useApi<Reply>(
  path: string,
  query: Query = {},
  { enabled = true, keepsLast = false } = {},
): UseQueryResult<Reply> {
  return useQuery({
    queryKey: [path, query],
    queryFn: ({ signal }) => api.get<Reply>(path, query, { signal }),
    placeholderData: keepsLast ? keepPreviousData : undefined,
    enabled,
  });
}

/** For a page that prepares a Change: read afresh when it opens, and then left alone, so its `base` stays put. */
export const asSnapshot = { staleTime: 'static', gcTime: 0 } as const;

export function useSnapshot<Reply>(path: string): UseQueryResult<Reply> {
  return useQuery({ queryKey: [path, 'snapshot'], queryFn: () => api.get<Reply>(path), ...asSnapshot });
}

/** Reads a list a page at a time. The old rows stay on screen while a changed filter loads. */
export function usePagedList<Item>(path: string, query: Query = {}): PagedList<Item> {
  return useInfiniteQuery({
    queryKey: [path, query, 'pages'],
    queryFn: ({ pageParam, signal }) => api.get<Page<Item>>(path, { ...query, cursor: pageParam }, { signal }),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: (data) => data.pages.flatMap((page) => page.items),
    placeholderData: keepPreviousData,
  });
}

/** Reads every page of a list that is known to be short, such as the choices of a select. */
export async function readWholeList<Item>(path: string, query: Query, signal?: AbortSignal): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await api.get<Page<Item>>(path, { limit: 200, ...query, cursor }, { signal });
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor);
  return items;
}

export function useWholeList<Item>(path: string, query: Query = {}, { enabled = true } = {}): UseQueryResult<Item[]> {
  return useQuery({
    queryKey: [path, query, 'whole'],
    queryFn: ({ signal }) => readWholeList<Item>(path, query, signal),
    enabled,
  });
}
