import { Burger, Center } from '@mantine/core';
import { useDidUpdate, useDisclosure } from '@mantine/hooks';
import { Outlet, useLocation } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { useSession } from '../api/session';
import { ErrorState, Loading } from '../page/states';
import { Account } from './Account';
import { Brand } from './Brand';
import { Navigation } from './Navigation';
import { NoGrant } from './NoGrant';
import classes from './Shell.module.css';
import { SignIn } from './SignIn';
import { useKeptFocus } from './use-kept-focus';

export function Shell(): ReactNode {
  const session = useSession();
  const [menuOpen, menu] = useDisclosure();
  // When a session ends, the page is hidden but stays mounted, so a draft survives signing in again.
  const [lastSession, setLastSession] = useState(session.data);
  if (session.data && session.data !== lastSession) setLastSession(session.data);
  const [content, setContent] = useState<HTMLElement | null>(null);
  useKeptFocus(content);
  const pathname = useLocation({ select: (location) => location.pathname });
  // As after a page load, the keyboard carries on from the new page, unless that page has placed the focus itself.
  useDidUpdate(() => {
    if (!content?.contains(document.activeElement)) content?.focus({ preventScroll: true });
  }, [pathname]);

  if (session.data === undefined) {
    return (
      <Center component="main" mih="100dvh" p="md">
        {session.error ? <ErrorState error={session.error} onRetry={session.refetch} /> : <Loading />}
      </Center>
    );
  }
  return (
    <>
      {session.data === null && <SignIn />}
      {lastSession && (
        <div className={classes.shell} hidden={session.data === null}>
          <a className={classes.skip} href="#content">
            Skip to content
          </a>
          <header className={classes.sidebar} data-open={menuOpen || undefined}>
            <div className={classes.top}>
              <Brand />
              <Burger
                opened={menuOpen}
                onClick={menu.toggle}
                hiddenFrom="sm"
                size="sm"
                color="white"
                aria-label="Menu"
                aria-expanded={menuOpen}
              />
            </div>
            <div className={classes.menu}>
              <Navigation onNavigate={menu.close} />
              <Account session={lastSession} />
            </div>
          </header>
          <main ref={setContent} id="content" tabIndex={-1} className={classes.content}>
            {lastSession.role === null ? <NoGrant user={lastSession.user} /> : <Outlet />}
          </main>
        </div>
      )}
    </>
  );
}
