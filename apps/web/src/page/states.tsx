import { Alert, Button, Center, Loader, Paper, Stack, Text, VisuallyHidden } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '../api/client';

export function Loading(): ReactNode {
  return (
    <Center component="output" py={64}>
      <Loader size="sm" aria-hidden />
      <VisuallyHidden>Loading</VisuallyHidden>
    </Center>
  );
}

interface EmptyStateProps {
  title: string;
  /** What to do next. */
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ title, children, action }: EmptyStateProps): ReactNode {
  return (
    <Paper withBorder px="md" py={48} style={{ borderStyle: 'dashed' }}>
      <Stack align="center" gap="xs" ta="center" style={{ overflowWrap: 'anywhere' }}>
        <Text fw={600} size="lg">
          {title}
        </Text>
        {children && (
          <Text c="dimmed" maw="32rem">
            {children}
          </Text>
        )}
        {action}
      </Stack>
    </Paper>
  );
}

interface ErrorStateProps {
  error: unknown;
  /** For an error that is not the API's, which brings its own. */
  title?: string;
  onRetry?: () => unknown;
}

export function ErrorState({ error, title = 'Something went wrong', onRetry }: ErrorStateProps): ReactNode {
  return (
    <Alert
      color="red"
      title={error instanceof ApiError ? error.problem.title : title}
      icon={<IconAlertTriangle aria-hidden />}
    >
      <Stack gap="xs" align="flex-start">
        <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {error instanceof Error ? error.message : String(error)}
        </Text>
        {onRetry && (
          <Button size="xs" variant="default" onClick={() => void onRetry()}>
            Try again
          </Button>
        )}
      </Stack>
    </Alert>
  );
}

type Query<Data> = Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch: () => unknown };

/** Stands in for what needs all of these queries: the error of one that has no data, or else that they are loading. */
export function Awaiting({ queries }: { queries: Query<unknown>[] }): ReactNode {
  const failed = queries.find(({ data, error }) => data === undefined && error);
  return failed ? <ErrorState error={failed.error} onRetry={failed.refetch} /> : <Loading />;
}

interface LoadedProps<Data> {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}

/** Shows a query's loading or error state until it has data. A failed refresh leaves the data on screen. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  return query.data === undefined ? <Awaiting queries={[query]} /> : children(query.data);
}
