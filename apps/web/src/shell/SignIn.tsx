import { Alert, Button, Center, Code, Paper, Stack, Text, Title } from '@mantine/core';
import type { SignInMethods } from '@slipway/contracts';
import { useState, type ReactNode } from 'react';
import { queryString } from '../api/client';
import { useApi } from '../api/queries';
import { useSession } from '../api/session';
import { Loaded } from '../page/states';
import { Brand } from './Brand';

const failures: Record<string, string> = {
  '?link=expired': 'That link has been used already, or has expired.',
  '?sso=unreachable': "Your company's sign-in service did not answer. Try again; Slipway's log has the cause.",
  '?sso=refused': "That sign-in was not accepted. Try again; Slipway's log has the cause.",
};

const unbroken = { whiteSpace: 'nowrap' } as const;

export function SignIn(): ReactNode {
  const methods = useApi<SignInMethods>('/api/sign-in-methods');
  const failure = failures[location.search];
  const returnTo = failure ? '/' : location.pathname + location.search + location.hash;
  return (
    <Center component="main" mih="100dvh" p="md">
      <Paper withBorder p="xl" w={480} maw="100%">
        <Stack>
          <Brand />
          <div>
            <Title order={1}>Sign in</Title>
            <Text c="dimmed">Deploy from the catalog, and see what runs where.</Text>
          </div>
          {failure && <Alert color="yellow">{failure}</Alert>}
          <Loaded query={methods}>
            {({ oidc, links }) => (
              <>
                {oidc && (
                  <Button component="a" href={`/api/sign-in/oidc${queryString({ returnTo })}`}>
                    Sign in with your company account
                  </Button>
                )}
                {links && <ByLink />}
              </>
            )}
          </Loaded>
        </Stack>
      </Paper>
    </Center>
  );
}

function ByLink(): ReactNode {
  const session = useSession();
  const [wasAsked, setAsked] = useState(false);
  return (
    <>
      <Text>
        Open the one-time link that Slipway printed when it started. For a new one, run{' '}
        <Code style={unbroken}>slipway sign-in</Code> on the server, or <Code style={unbroken}>npm run sign-in</Code> in
        a clone.
      </Text>
      <Text c="dimmed">If you open it in another tab, this page carries on where you were.</Text>
      <Button variant="default" onClick={() => void session.refetch().then(({ data }) => setAsked(!data))}>
        I have signed in
      </Button>
      {wasAsked && <Alert color="yellow">Not yet: open the link in this browser.</Alert>}
    </>
  );
}
