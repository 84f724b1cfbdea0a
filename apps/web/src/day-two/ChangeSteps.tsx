import { Button, Stack } from '@mantine/core';
import type { Edit } from '@slipway/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorState } from '../page/states';
import { Review } from '../review/Review';

interface ChangeStepsProps {
  /** What it throws is shown beside the form. */
  prepare: () => Edit[] | Promise<Edit[]>;
  message: string;
  disabled?: boolean;
  /** Where to go once it is delivered. */
  next: ReactNode;
  /** For a page that has more of its form outside these steps. */
  onReviewing?: (isReviewing: boolean) => void;
  children: ReactNode;
}

/** The button that had the focus is hidden by now. */
function startAtTop(review: HTMLElement | null): void {
  if (!review) return;
  review.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** A form and then its Review. The form stays mounted, so going back loses nothing. */
export function ChangeSteps({ prepare, message, disabled, next, onReviewing, children }: ChangeStepsProps): ReactNode {
  const edits = useMutation({ mutationFn: async () => prepare(), onSuccess: () => onReviewing?.(true) });
  function goBack(): void {
    edits.reset();
    onReviewing?.(false);
  }
  return (
    <>
      <Stack display={edits.data ? 'none' : undefined} maw="64rem">
        {children}
        {edits.error && <ErrorState title="This cannot be reviewed yet" error={edits.error} />}
        <Button disabled={disabled} loading={edits.isPending} onClick={() => edits.mutate()} mr="auto">
          Review
        </Button>
      </Stack>
      {edits.data && (
        <div ref={startAtTop} tabIndex={-1}>
          <Review edits={edits.data} message={message} onBack={goBack} next={next} />
        </div>
      )}
    </>
  );
}
