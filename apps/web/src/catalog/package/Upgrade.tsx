import { Button } from '@mantine/core';
import type { Edit, ReleaseDetail, Usage } from '@slipway/contracts';
import { setPath } from '@slipway/kubocd/editing';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, apiPath } from '../../api/client';
import { asSnapshot } from '../../api/queries';
import { Loaded } from '../../page/states';
import { Review } from '../../review/Review';

interface UpgradeProps {
  name: string;
  releases: Usage[];
  tag: string;
  onBack: () => void;
}

async function retagged({ cluster, namespace, name }: Usage, tag: string): Promise<Edit> {
  const { manifest, revision } = await api.get<ReleaseDetail>(apiPath`/api/releases/${cluster}/${namespace}/${name}`);
  return { cluster, manifest: setPath(manifest, ['spec', 'package', 'tag'], tag), base: revision };
}

/** One Change that sets the tag of each of these Releases, and nothing else. */
export function Upgrade({ name, releases, tag, onBack }: UpgradeProps): ReactNode {
  const edits = useQuery({
    queryKey: ['upgrade', releases, tag],
    queryFn: () => Promise.all(releases.map((release) => retagged(release, tag))),
    ...asSnapshot,
  });
  return (
    <Loaded query={edits}>
      {(all) => (
        <Review
          edits={all}
          message={`Upgrade ${name} to ${tag}`}
          onBack={onBack}
          next={
            <Button mr="auto" onClick={onBack}>
              Back to where it runs
            </Button>
          }
        />
      )}
    </Loaded>
  );
}
