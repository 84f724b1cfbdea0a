import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useEffectEvent } from 'react';

const delay = 300;

/** Calls the latest `save` soon after `trigger` changes, and before the page or the component goes. */
export function useAutosave(save: () => void, trigger: unknown): void {
  const saveNow = useEffectEvent(save);
  useEffect(() => {
    const timer = setTimeout(() => saveNow(), delay);
    return () => clearTimeout(timer);
  }, [trigger]);
  useEffect(() => () => saveNow(), []);
  useWindowEvent('pagehide', save);
}
