import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useEffectEvent } from 'react';
import { storeDraft, type SafeDraft } from './stored-draft';

const delay = 300;

/**
 * Stores the draft soon after `version` changes, and before the page goes. `draft` gives undefined if there is nothing
 * worth keeping. While it is absent, what is stored stays as it is.
 */
export function useAutosave(key: string, draft: (() => SafeDraft | undefined) | undefined, version: string): void {
  function save(): void {
    if (!draft) return;
    storeDraft(key, draft());
    // A link's draft is ours now; on a reload it must not replace what was typed since.
    if (location.hash.startsWith('#draft='))
      history.replaceState(history.state, '', location.pathname + location.search);
  }
  const saveNow = useEffectEvent(save);
  const isReady = draft !== undefined;
  useEffect(() => {
    const timer = setTimeout(() => saveNow(), delay);
    return () => clearTimeout(timer);
  }, [version, isReady]);
  useEffect(() => () => saveNow(), []);
  useWindowEvent('pagehide', save);
}
