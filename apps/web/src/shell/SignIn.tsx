import { Alert, Button, Center, Code, Paper, Stack, Text, Title } from '@mantine/core';
import type { SignInMethods } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { queryString } from '../api/client';
import { useApi } from '../api/queries';
import { useSession } from '../api/session';
import { Brand } from './Brand';

const failures: Record<string, string> = {
  '?link=expired': 'That link has been used already, or has expired.',
  '?sso=unreachable': "Your company's sign-in service did not answer. Try again; Slipway's log has the cause.",
  '?sso=refused': "That sign-in was not accepted. Try again; Slipway's log has the cause.",
};

export function SignIn(): ReactNode {
  const methods = useApi<SignInMethods>('/api/sign-in-methods').data;
  const failure = failures[location.search];
  const returnTo = failure ? '/' : location.pathname + location.search + location.hash;
  return (
    <Center component="main" mih="100dvh" p="md">
      <Paper withBorder p="xl" w={480} maw="100%">
        <Stack>
          <Brand />
          <Title order={1}>Sign in</Title>
          {failure && <Alert color="yellow">{failure}</Alert>}
          {methods?.oidc && (
            <Button component="a" href={`/api/sign-in/oidc${queryString({ returnTo })}`}>
              Sign in with your company account
            </Button>
          )}
          {methods?.links && <ByLink />}
        </Stack>
      </Paper>
    </Center>
  );
}

function ByLink(): ReactNode {
  const session = useSession();
  return (
    <>
      <Text>
        Open the one-time link that Slipway printed when it started. If it is used or has expired, run this on the
        server for a new one:
      </Text>
      <Code block>npm run sign-in</Code>
      <Text c="dimmed">Open the link in another tab and come back: this page carries on where you were.</Text>
      <Button variant="default" loading={session.isFetching} onClick={() => void session.refetch()}>
        I have signed in
      </Button>
    </>
  );
}
