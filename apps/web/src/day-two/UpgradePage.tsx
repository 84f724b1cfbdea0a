import { Group, Stack } from '@mantine/core';
import type { ReleaseDetail } from '@slipway/contracts';
import { setPath } from '@slipway/kubocd/editing';
import { getRouteApi } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { ButtonLink } from '../page/links';
import { EmptyState } from '../page/states';
import { releaseParams } from '../releases/reference';
import { ReleaseChange } from './ReleaseChange';
import { ReleaseReview } from './ReleaseReview';
import { VersionSelect } from './VersionSelect';

const route = getRouteApi('/releases/$cluster/$namespace/$name/upgrade');

export function UpgradePage(): ReactNode {
  return (
    <ReleaseChange
      title={({ name, cluster }) => `Upgrade ${name} on ${cluster}`}
      description="The parameters that you set come along. Those that you left alone take the new version's defaults."
    >
      {(release) => <Upgrade release={release} />}
    </ReleaseChange>
  );
}

function Upgrade({ release }: { release: ReleaseDetail }): ReactNode {
  const navigate = route.useNavigate();
  const tag = route.useSearch().tag ?? release.updateTag ?? release.tag;
  const [isDone, setDone] = useState(false);
  return (
    <Stack>
      <Group align="flex-end" gap="xs" display={isDone ? 'none' : undefined}>
        <VersionSelect
          repository={release.repository}
          value={tag}
          onChange={(next) => navigate({ search: { tag: next }, replace: true })}
        />
        <ButtonLink
          to="/releases/$cluster/$namespace/$name/edit"
          params={releaseParams(release)}
          search={{ tag }}
          variant="default"
        >
          Adjust parameters too
        </ButtonLink>
      </Group>
      {tag === release.tag ? (
        <EmptyState title={`${release.name} is on ${tag}`}>Choose another version to see what would change.</EmptyState>
      ) : (
        <ReleaseReview
          release={release}
          onDone={() => setDone(true)}
          manifest={setPath(release.manifest, ['spec', 'package', 'tag'], tag)}
          message={`Upgrade ${release.name} from ${release.tag} to ${tag} on ${release.cluster}`}
        />
      )}
    </Stack>
  );
}
