import type { Release } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { ButtonLink } from '../page/links';
import { Review } from '../review/Review';
import { ReleaseChange, useOpenRelease } from './ReleaseChange';

function titleOf({ name, cluster }: Release): string {
  return `Delete ${name} from ${cluster}`;
}

export function DeletePage(): ReactNode {
  return (
    <ReleaseChange title={titleOf} description="Deleting a Release uninstalls everything that it deployed.">
      {(release) => <Deletion release={release} />}
    </ReleaseChange>
  );
}

function Deletion({ release }: { release: Release }): ReactNode {
  const open = useOpenRelease();
  const { cluster, namespace, name, revision } = release;
  return (
    <Review
      edits={[{ cluster, delete: { kind: 'Release', namespace, name }, base: revision }]}
      message={titleOf(release)}
      onBack={() => open(release)}
      next={
        <ButtonLink to="/releases" search={{ cluster }}>
          See the Releases of {cluster}
        </ButtonLink>
      }
    />
  );
}
