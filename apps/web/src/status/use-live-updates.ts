import { useDocumentVisibility } from '@mantine/hooks';
import type { LiveEvent } from '@slipway/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSession } from '../api/session';

const followed = /^\/api\/(releases|fleet|clusters|changes|matrix|audit)(\/|$)/;
const refreshPause = 1000;
const reopenPause = 5000;

/** Keeps what the page shows of clusters and Releases current, for as long as the calling component is on it. */
export function useLiveUpdates({ cluster, namespace }: { cluster?: string; namespace?: string } = {}): void {
  const queryClient = useQueryClient();
  // A browser opens only six connections to one server, so a hidden tab gives its own up.
  const isVisible = useDocumentVisibility() === 'visible';
  const isSignedIn = Boolean(useSession().data);
  useEffect(() => {
    if (!isVisible || !isSignedIn) return undefined;
    const refresh = paced(() =>
      queryClient.invalidateQueries({ predicate: ({ queryKey }) => followed.test(String(queryKey[0])) }),
    );
    let source: EventSource;
    let reopening: number | undefined;
    const open = (): void => {
      source = new EventSource('/api/events');
      // Whatever happened while no stream was open is not sent again.
      source.addEventListener('open', refresh);
      source.addEventListener('change', ({ data }: MessageEvent<string>) => {
        const event = JSON.parse(data) as LiveEvent;
        const isHere = !namespace || event.namespaces.some((each) => each === namespace || each === '');
        if (isHere && event.cluster === (cluster ?? event.cluster)) refresh();
      });
      // The browser reconnects by itself, except after an answer such as 401 or 502. The refresh notices a sign-out.
      source.addEventListener('error', () => {
        if (source.readyState !== EventSource.CLOSED) return;
        refresh();
        reopening = window.setTimeout(open, reopenPause);
      });
    };
    open();
    return () => {
      source.close();
      window.clearTimeout(reopening);
    };
  }, [queryClient, isVisible, isSignedIn, cluster, namespace]);
}

/** Runs `work` at once, and then with a pause after each run, however often it is asked for. */
function paced(work: () => Promise<unknown>): () => void {
  let isRunning = false;
  let isWanted = false;
  const run = async (): Promise<void> => {
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await work();
      await new Promise((resolve) => setTimeout(resolve, refreshPause));
    }
    isRunning = false;
  };
  return () => {
    isWanted = true;
    if (!isRunning) void run();
  };
}
