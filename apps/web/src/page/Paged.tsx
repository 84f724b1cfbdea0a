import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PagedList } from '../api/queries';
import { ErrorState, Loaded } from './states';

interface PagedProps<Item> {
  list: PagedList<Item>;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

export function Paged<Item>({ list, empty, children }: PagedProps<Item>): ReactNode {
  return (
    <Loaded query={list}>
      {(items) => (
        <Stack gap="sm" aria-busy={list.isPlaceholderData}>
          {items.length > 0 ? children(items) : empty}
          {list.error && <ErrorState error={list.error} onRetry={list.refetch} />}
          {list.hasNextPage && (
            <Button
              variant="default"
              mx="auto"
              loading={list.isFetchingNextPage}
              onClick={() => void list.fetchNextPage()}
            >
              Show more
            </Button>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
