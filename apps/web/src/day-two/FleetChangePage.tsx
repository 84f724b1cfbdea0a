import { Text } from '@mantine/core';
import type { Proposal, Release, ReleaseDetail } from '@slipway/contracts';
import { setPath } from '@slipway/kubocd/editing';
import { patchParameters, type PatchResult } from '@slipway/kubocd/promotion';
import { useQuery } from '@tanstack/react-query';
import { getRouteApi } from '@tanstack/react-router';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { asSnapshot, readWholeList } from '../api/queries';
import { ButtonLink } from '../page/links';
import { Section } from '../page/Section';
import { Loaded } from '../page/states';
import { Note } from '../page/text';
import { releasePath } from '../releases/reference';
import { ChangeSteps } from './ChangeSteps';
import { useClusterChoice } from './ClusterChoice';
import { editOf, ReleaseChange } from './ReleaseChange';
import { readValues, ValuesInput } from './ValuesInput';
import { VersionSelect } from './VersionSelect';

const route = getRouteApi('/releases/$cluster/$namespace/$name/fleet-change');

export function FleetChangePage(): ReactNode {
  return (
    <ReleaseChange
      readsOnly
      title={({ name }) => `Change ${name} on many clusters`}
      description="One Change, with a preview and an outcome for each cluster, and one commit for each repository."
    >
      {(release) => <Copies release={release} />}
    </ReleaseChange>
  );
}

/** The Release as one cluster has it. */
interface Copy extends ReleaseDetail {
  pullRequest?: number;
}

async function readCopies({ targetNamespace: namespace, name }: Release): Promise<Copy[]> {
  const [releases, proposals] = await Promise.all([
    readWholeList<Release>('/api/releases', { namespace, name }),
    readWholeList<Proposal>('/api/proposals', { kind: 'Release', name }),
  ]);
  return Promise.all(
    releases.map(async (copy) => ({
      ...(await api.get<ReleaseDetail>(releasePath(copy))),
      pullRequest: proposals.find((open) => open.cluster === copy.cluster && open.namespace === copy.namespace)?.number,
    })),
  );
}

function Copies({ release }: { release: Release }): ReactNode {
  const copies = useQuery({
    queryKey: ['copies', releasePath(release)],
    queryFn: () => readCopies(release),
    ...asSnapshot,
  });
  return <Loaded query={copies}>{(all) => <FleetChange release={release} copies={all} />}</Loaded>;
}

interface Outcome extends PatchResult {
  copy: ReleaseDetail;
  obstacle?: string;
}

function outcomeFor(copy: Copy, repository: string, tag: string | undefined, patchText: string): Outcome {
  const refused = (obstacle: string): Outcome => ({ copy, text: copy.manifest, kept: [], obstacle });
  if (!copy.canEdit) return refused('You may not change it here.');
  if (copy.pullRequest) return refused(`Merge or close its pull request #${copy.pullRequest} first.`);
  if (copy.repository !== repository) return refused(`It uses another Package, ${copy.repository}.`);
  try {
    const patch = readValues(patchText);
    return {
      copy,
      ...patchParameters(tag ? setPath(copy.manifest, ['spec', 'package', 'tag'], tag) : copy.manifest, patch),
    };
  } catch (error) {
    return refused((error as Error).message);
  }
}

function FleetChange({ release, copies }: { release: Release; copies: Copy[] }): ReactNode {
  const { name, repository } = release;
  const { selector } = route.useSearch();
  const navigate = route.useNavigate();
  const [tag, setTag] = useState<string>();
  const [patchText, setPatchText] = useState('');
  const settled = useDeferredValue(patchText);
  const outcomes = useMemo(
    () => new Map(copies.map((copy) => [copy.cluster, outcomeFor(copy, repository, tag, settled)])),
    [copies, repository, tag, settled],
  );
  const { chosen, view } = useClusterChoice({
    selector,
    onSelectorChange: (next) => navigate({ search: { selector: next }, replace: true, resetScroll: false }),
    obstacle: (cluster) =>
      outcomes.has(cluster.name) ? outcomes.get(cluster.name)?.obstacle : 'Not deployed here. Promote it first.',
    effect: (cluster) => <Effect outcome={outcomes.get(cluster.name)} />,
  });
  const changed = chosen
    .flatMap((cluster) => outcomes.get(cluster.name) ?? [])
    .filter(({ copy, text }) => text !== copy.manifest);
  const where = changed.length > 4 ? `${changed.length} clusters` : changed.map(({ copy }) => copy.cluster).join(', ');
  return (
    <ChangeSteps
      prepare={() => changed.map(({ copy, text }) => editOf(copy, text))}
      message={tag ? `Upgrade ${name} to ${tag} on ${where}` : `Change ${name} on ${where}`}
      disabled={changed.length === 0 || settled !== patchText}
      next={
        <ButtonLink to="/matrix" search={{ q: name }}>
          See it in the matrix
        </ButtonLink>
      }
    >
      <Section title="What changes">
        <VersionSelect
          repository={repository}
          value={tag}
          onChange={setTag}
          clearable
          placeholder="Each keeps its version"
        />
        <ValuesInput
          label="Parameters"
          description="YAML that is merged into each Release's parameters, such as “replicas: 3”. null removes one."
          value={patchText}
          onChange={setPatchText}
        />
      </Section>
      {view}
    </ChangeSteps>
  );
}

function Effect({ outcome }: { outcome: Outcome | undefined }): ReactNode {
  if (!outcome) return null;
  const { copy, text, kept } = outcome;
  return (
    <>
      <Text inherit c={text === copy.manifest ? 'dimmed' : undefined}>
        {text === copy.manifest ? 'No change' : 'Changes'} (now on {copy.tag})
      </Text>
      {kept.map(({ name, reason }) => (
        <Note key={name}>
          {name} stays, as it is local: {reason}
        </Note>
      ))}
    </>
  );
}
