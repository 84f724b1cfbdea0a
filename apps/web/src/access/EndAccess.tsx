import { Alert, Button, Group, Paper, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { Section } from '../page/Section';
import { ErrorState } from '../page/states';

export function EndAccess(): ReactNode {
  const [user, setUser] = useState('');
  const revoke = useMutation({
    mutationFn: (leaver: string) => api.post('/api/revocations', { user: leaver }),
    onSuccess: () => setUser(''),
  });
  return (
    <Section
      title="When someone leaves"
      description="Sessions and tokens outlast an account at your identity provider, so end them here."
    >
      <Paper
        component="form"
        withBorder
        p="md"
        onSubmit={(event) => {
          event.preventDefault();
          revoke.mutate(user.trim());
        }}
      >
        <Group align="flex-end">
          <TextInput
            label="Their id or address"
            required
            w="18rem"
            maxLength={320}
            value={user}
            onChange={({ target }) => setUser(target.value)}
          />
          <Button type="submit" color="red" loading={revoke.isPending}>
            End their sessions and tokens
          </Button>
        </Group>
      </Paper>
      {revoke.error && <ErrorState error={revoke.error} />}
      {revoke.isSuccess && (
        <Alert color="green" style={{ overflowWrap: 'anywhere' }}>
          {revoke.variables} has no session or token left.
        </Alert>
      )}
    </Section>
  );
}
