import {
  Alert,
  Button,
  Checkbox,
  Code,
  CopyButton,
  Group,
  NativeSelect,
  Paper,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import type { ApiToken, NewApiToken, TokenRequest } from '@slipway/contracts';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api, apiPath } from '../api/client';
import { usePagedList } from '../api/queries';
import { type Column, DataTable } from '../page/DataTable';
import { Paged } from '../page/Paged';
import { Section } from '../page/Section';
import { Time } from '../page/Time';

const lifetimes = [7, 30, 90].map((days) => ({ value: String(days), label: `${days} days` }));

export function Tokens(): ReactNode {
  const tokens = usePagedList<ApiToken>('/api/tokens');
  const [request, setRequest] = useState<TokenRequest>({ name: '', days: 30, readOnly: false });
  const onSuccess = (): Promise<unknown> => tokens.refetch();
  const create = useMutation({ mutationFn: () => api.post<NewApiToken>('/api/tokens', request), onSuccess, gcTime: 0 });
  const revoke = useMutation({ mutationFn: (id: string) => api.delete(apiPath`/api/tokens/${id}`), onSuccess });
  const error = create.error ?? revoke.error;

  const columns: Column<ApiToken>[] = [
    { header: 'Token', width: '40%', cell: ({ name }) => name },
    { header: 'Rights', cell: ({ readOnly }) => (readOnly ? 'Read only' : 'Yours') },
    { header: 'Created', cell: ({ createdAt }) => <Time value={createdAt} /> },
    { header: 'Expires', cell: ({ expiresAt }) => <Time value={expiresAt} /> },
    {
      header: 'Action',
      cell: ({ id, name }) => (
        <Button size="compact-xs" variant="default" aria-label={`Revoke ${name}`} onClick={() => revoke.mutate(id)}>
          Revoke
        </Button>
      ),
    },
  ];
  return (
    <Section title="Your API tokens" description="A token can do what you can, and no more.">
      <Paper
        component="form"
        withBorder
        p="md"
        onSubmit={(event) => {
          event.preventDefault();
          create.mutate();
        }}
      >
        <Group align="flex-end">
          <TextInput
            label="Name"
            required
            maxLength={100}
            value={request.name}
            onChange={({ target }) => setRequest({ ...request, name: target.value })}
          />
          <NativeSelect
            label="Valid for"
            data={lifetimes}
            value={request.days}
            onChange={({ target }) => setRequest({ ...request, days: Number(target.value) })}
          />
          <Checkbox
            label="Read only"
            mb={8}
            checked={request.readOnly}
            onChange={({ target }) => setRequest({ ...request, readOnly: target.checked })}
          />
          <Button type="submit" loading={create.isPending}>
            Create token
          </Button>
        </Group>
      </Paper>
      {error && <Alert color="red">{error.message}</Alert>}
      {create.data && create.data.id !== revoke.variables && <NewToken token={create.data.token} />}
      <Paged
        list={tokens}
        empty={<Text c="dimmed">You have no token. Create one to use slipway deploy or the API.</Text>}
      >
        {(items) => <DataTable label="Your API tokens" columns={columns} rows={items} rowKey={({ id }) => id} />}
      </Paged>
    </Section>
  );
}

function NewToken({ token }: { token: string }): ReactNode {
  return (
    <Alert color="green" title="Copy the token now: it is not shown again">
      <Stack gap="xs">
        <Group gap="xs">
          <Code style={{ overflowWrap: 'anywhere' }}>{token}</Code>
          <CopyButton value={token}>
            {({ copy, copied }) => (
              <Button size="compact-xs" variant="default" onClick={copy}>
                {copied ? 'Copied' : 'Copy'}
              </Button>
            )}
          </CopyButton>
        </Group>
        <Text size="sm">
          Run <Code>slipway login {location.origin}</Code> and paste it there.
        </Text>
      </Stack>
    </Alert>
  );
}
