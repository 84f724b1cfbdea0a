import { Text, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { Session } from '@slipway/contracts';
import { IconLogout, IconMoon, IconSun } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import classes from './Shell.module.css';

export function Account({ session }: { session: Session }): ReactNode {
  const dark = useComputedColorScheme() === 'dark';
  const { setColorScheme } = useMantineColorScheme();
  const signOut = useMutation({
    mutationFn: () => api.delete('/api/session'),
    // A full load drops everything that this person's pages held in memory.
    onSuccess: () => location.assign('/'),
    onError: (error) => notifications.show({ color: 'red', title: 'You are still signed in', message: error.message }),
  });
  const SchemeIcon = dark ? IconSun : IconMoon;
  return (
    <div className={classes.account}>
      <div className={classes.person} title={session.user.name}>
        <Text inherit lineClamp={2}>
          {session.user.name}
        </Text>
      </div>
      <button type="button" className={classes.item} onClick={() => setColorScheme(dark ? 'light' : 'dark')}>
        <SchemeIcon size={18} stroke={1.6} aria-hidden />
        {dark ? 'Light theme' : 'Dark theme'}
      </button>
      <button type="button" className={classes.item} onClick={() => signOut.mutate()}>
        <IconLogout size={18} stroke={1.6} aria-hidden />
        Sign out
      </button>
    </div>
  );
}
