import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';
import { Tokens } from './Tokens';
import { WhoMayChange } from './WhoMayChange';

export function AccessPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="Access"
        description="Tokens for the command line and for scripts, and who holds which grant."
      />
      <Stack gap="xl">
        <Tokens />
        <WhoMayChange />
      </Stack>
    </>
  );
}
