import { Alert, Anchor } from '@mantine/core';
import { formatPath } from '@slipway/kubocd';
import type { ReactNode } from 'react';
import { standInPaths } from './stored-draft';
import type { DraftState } from './use-draft';

const origins = {
  storage: 'This is the draft that you left here.',
  link: 'This draft came from a link.',
  'damaged link': 'The draft in this link is damaged, perhaps cut short. Ask for the link again.',
};

interface DraftNoticesProps {
  draft: DraftState;
  /** What makes the file less than the whole truth. */
  notices: string[];
  onDiscard: () => void;
  onShowError: () => void;
}

/** What the user must know before trusting the form. */
export function DraftNotices({
  draft: { origin, error, document },
  notices,
  onDiscard,
  onShowError,
}: DraftNoticesProps): ReactNode {
  const missing = origin ? standInPaths(document).map((path) => formatPath(path.slice(2))) : [];
  const shared = { px: 'sm', py: 8, mb: 'sm' };
  return (
    <>
      {error && (
        <Alert {...shared} color="red">
          The form waits until the YAML can be read. {error.message}{' '}
          <Anchor component="button" c="inherit" underline="always" onClick={onShowError}>
            Show the line
          </Anchor>
        </Alert>
      )}
      {origin && (
        <Alert {...shared} color={origin === 'damaged link' ? 'red' : 'blue'}>
          {origins[origin]} {missing.length > 0 && `Secrets are never kept, so enter again: ${missing.join(', ')}. `}
          {origin !== 'damaged link' && (
            <Anchor component="button" c="inherit" underline="always" onClick={onDiscard}>
              Discard it
            </Anchor>
          )}
        </Alert>
      )}
      {notices.map((notice) => (
        <Alert key={notice} {...shared} color="yellow">
          {notice}
        </Alert>
      ))}
    </>
  );
}
