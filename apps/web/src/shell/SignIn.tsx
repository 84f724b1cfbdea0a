import { Alert, Button, Center, Code, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSession } from '../api/session';
import { Brand } from './Brand';

export function SignIn(): ReactNode {
  const session = useSession();
  return (
    <Center component="main" mih="100dvh" p="md">
      <Paper withBorder p="xl" maw={480}>
        <Stack>
          <Brand />
          <Title order={1}>Sign in</Title>
          {new URLSearchParams(location.search).get('link') === 'expired' && (
            <Alert color="yellow">That link has been used already, or has expired.</Alert>
          )}
          <Text>
            Open the one-time link that Slipway printed when it started. If it is used or has expired, run this on the
            server for a new one:
          </Text>
          <Code block>npm run sign-in</Code>
          <Text c="dimmed">Open the link in another tab and come back: this page carries on where you were.</Text>
          <Button variant="default" loading={session.isFetching} onClick={() => void session.refetch()}>
            I have signed in
          </Button>
        </Stack>
      </Paper>
    </Center>
  );
}
