import { Button } from '@mantine/core';
import type { Finding } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { ButtonLink } from '../page/links';
import { packageNameOf } from '../releases/reference';
import { Review } from '../review/Review';
import { namePath, redoneOn, repositoryPath, tagPath, textAt } from './release-text';
import type { DraftState } from './use-draft';

interface ReleaseReviewProps {
  draft: DraftState;
  cluster: string;
  /** Of the Release being edited. A file may leave its namespace to Kustomize. */
  current?: { namespace: string; tag: string };
  onBack: () => void;
  onGoTo: (finding: Finding) => void;
  onDone: () => void;
}

export function ReleaseReview({ draft, cluster, current, onBack, onGoTo, onDone }: ReleaseReviewProps): ReactNode {
  const { text, base, baseText, document } = draft;
  const [name, tag] = [textAt(document, namePath), textAt(document, tagPath)];
  const namespace = current?.namespace ?? (textAt(document, ['metadata', 'namespace']) || 'default');
  const source = packageNameOf(textAt(document, repositoryPath));
  const message = !current
    ? `Deploy ${namespace}/${name} (${source} ${tag})`
    : current.tag === tag
      ? `Edit ${namespace}/${name}`
      : `Move ${namespace}/${name} from ${current.tag} to ${tag}`;
  return (
    <Review
      edits={[{ cluster, manifest: text, base }]}
      message={message}
      onBack={onBack}
      onGoTo={onGoTo}
      onDone={onDone}
      conflictActions={({ current: theirs }) =>
        theirs &&
        base &&
        baseText && (
          <Button
            size="xs"
            onClick={() =>
              draft.restart({ text: theirs.manifest, base: theirs.revision }, redoneOn(theirs.manifest, baseText, text))
            }
          >
            Make my changes to the current version
          </Button>
        )
      }
      next={
        <>
          <ButtonLink to="/releases/$cluster/$namespace/$name" params={{ cluster, namespace, name }}>
            Open the Release
          </ButtonLink>
          <ButtonLink variant="default" to="/audit" search={{ cluster }}>
            See the audit trail
          </ButtonLink>
        </>
      }
    />
  );
}
