import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSession } from '../api/session';
import { PageHeader } from '../page/PageHeader';
import { EndAccess } from './EndAccess';
import { Tokens } from './Tokens';
import { WhoMayChange } from './WhoMayChange';

export function AccessPage(): ReactNode {
  const canCurate = useSession().data?.canCurate;
  return (
    <>
      <PageHeader
        title="Access"
        description="Tokens for the command line and for scripts, and who holds which grant."
      />
      <Stack gap="xl">
        <Tokens />
        <WhoMayChange />
        {canCurate && <EndAccess />}
      </Stack>
    </>
  );
}
