import { Kbd, UnstyledButton } from '@mantine/core';
import { useDisclosure, useFocusReturn, useHotkeys, useOs } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { SearchDialog } from './SearchDialog';

/** Opens the search for Packages, Releases and clusters. Ctrl K works anywhere, and / outside a text field. */
export function SearchButton({ className, onNavigate }: { className?: string; onNavigate?: () => void }): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  useFocusReturn({ opened });
  const isMac = useOs() === 'macos';
  useHotkeys([['mod+K', open]], [], true);
  useHotkeys([['/', open]]);
  return (
    <>
      <UnstyledButton className={className} onClick={open} aria-keyshortcuts="Control+K Meta+K /">
        <IconSearch size={18} stroke={1.6} aria-hidden />
        Search
        <Kbd aria-hidden size="xs" ml="auto" visibleFrom="sm" bg="transparent" c="inherit" bd="1px solid #ffffff40">
          {isMac ? '⌘' : 'Ctrl'} K
        </Kbd>
      </UnstyledButton>
      {opened && <SearchDialog onClose={close} onNavigate={onNavigate} />}
    </>
  );
}
