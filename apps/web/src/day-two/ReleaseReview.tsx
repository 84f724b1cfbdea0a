import type { ReleaseDetail } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { Review } from '../review/Review';
import { editOf, OpenRelease, useOpenRelease } from './ReleaseChange';

interface ReleaseReviewProps {
  release: ReleaseDetail;
  manifest: string;
  message: string;
  onDone?: () => void;
}

/** Reviews new text for one Release, and leads back to its page. */
export function ReleaseReview({ release, manifest, message, onDone }: ReleaseReviewProps): ReactNode {
  const open = useOpenRelease();
  return (
    <Review
      key={manifest}
      edits={[editOf(release, manifest)]}
      message={message}
      onBack={() => open(release)}
      onDone={onDone}
      next={<OpenRelease release={release} />}
    />
  );
}
