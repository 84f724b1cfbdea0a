import { NativeSelect, Stack } from '@mantine/core';
import type { Cluster, ReleaseDetail } from '@slipway/contracts';
import type { ClusterComparison } from '@slipway/contracts/matrix';
import { newReleaseText } from '@slipway/kubocd/editing';
import { useQuery } from '@tanstack/react-query';
import { getRouteApi } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { api, apiPath } from '../api/client';
import { asSnapshot } from '../api/queries';
import { mayDeployTo, useClusters } from '../clusters/queries';
import { EmptyState, Loaded } from '../page/states';
import { releaseParams, releasePath } from '../releases/reference';
import { FromProposal } from './FromProposal';
import { Promotion, type PromotionSides } from './Promotion';
import { ReleaseChange } from './ReleaseChange';

const route = getRouteApi('/releases/$cluster/$namespace/$name/promote');

export function PromotePage(): ReactNode {
  const clusters = useClusters();
  return (
    <ReleaseChange
      readsOnly
      title={({ name, cluster }) => `Promote ${name} from ${cluster}`}
      description="Choose which differences travel. Secrets and local parameters stay where they are."
    >
      {(release) => <Loaded query={clusters}>{(all) => <Destination release={release} clusters={all} />}</Loaded>}
    </ReleaseChange>
  );
}

function Destination({ release, clusters }: { release: ReleaseDetail; clusters: Cluster[] }): ReactNode {
  const { to } = route.useSearch();
  const navigate = route.useNavigate();
  const position = clusters.findIndex(({ name }) => name === release.cluster);
  const targets = clusters.filter(
    (cluster, index) => index !== position && mayDeployTo(cluster, release.targetNamespace),
  );
  // Clusters are usually listed in the order in which a version moves through them.
  const target =
    targets.find(({ name }) => name === to) ??
    targets.find((cluster) => clusters.indexOf(cluster) > position) ??
    targets[0];
  if (!target) {
    return (
      <EmptyState title="There is nowhere to promote to">
        You may not deploy to {release.targetNamespace} on any other cluster.
      </EmptyState>
    );
  }
  const choice = (
    <NativeSelect
      label="To cluster"
      w="20rem"
      maw="100%"
      data={targets.map(({ name }) => name)}
      value={target.name}
      onChange={({ currentTarget }) => void navigate({ search: { to: currentTarget.value }, replace: true })}
    />
  );
  return <Sides release={release} target={target} choice={choice} />;
}

function Sides({ release, target, choice }: { release: ReleaseDetail; target: Cluster; choice: ReactNode }): ReactNode {
  const sides = useQuery({
    queryKey: ['promotion', releasePath(release), target.name],
    queryFn: () => readSides(release, target),
    ...asSnapshot,
  });
  const [reviewed, setReviewed] = useState<string>();
  return (
    <Stack>
      {reviewed !== target.name && choice}
      <Loaded query={sides}>
        {({ source, target: copy }) => (
          <FromProposal key={copy.cluster} kind="Release" {...releaseParams(copy)}>
            {(proposed) => (
              <Promotion
                source={source}
                target={copy}
                proposed={proposed}
                onReviewing={(isOn) => setReviewed(isOn ? copy.cluster : undefined)}
              />
            )}
          </FromProposal>
        )}
      </Loaded>
    </Stack>
  );
}

async function readSides(
  release: ReleaseDetail,
  { name: cluster, releaseNamespace }: Cluster,
): Promise<PromotionSides> {
  const { name, targetNamespace } = release;
  const { baseline: source, other } = await api.get<ClusterComparison>(
    apiPath`/api/matrix/${targetNamespace}/${name}`,
    { baseline: release.cluster, cluster },
  );
  if (!source) throw new Error(`${name} has been deleted from ${release.cluster}.`);
  if (other) {
    // The masked revision is the base, so a change between these two reads ends as a conflict.
    const { manifest } = await api.get<ReleaseDetail>(releasePath(other));
    return { source, target: { ...other, manifest } };
  }
  const namespace = releaseNamespace ?? targetNamespace;
  const { repository, tag } = source;
  const manifest = newReleaseText({
    name,
    namespace,
    repository,
    tag,
    targetNamespace: namespace === targetNamespace ? undefined : targetNamespace,
  });
  return { source, target: { cluster, namespace, name, document: manifest, manifest } };
}
