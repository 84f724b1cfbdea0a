import { Stack, TextInput } from '@mantine/core';
import type { Cluster, Edit, PreviewInputs } from '@slipway/contracts';
import { resolveConfig } from '@slipway/kubocd';
import { writeDocument, type PlainMap } from '@slipway/kubocd/editing';
import { getRouteApi } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { isReadOnly } from '../clusters/delivery';
import { CodeView } from '../code/CodeView';
import { TextActions } from '../code/TextActions';
import { ChangeSteps } from '../day-two/ChangeSteps';
import { useClusterChoice } from '../day-two/ClusterChoice';
import { readValues, ValuesInput } from '../day-two/ValuesInput';
import { ButtonLink, TextLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { Section } from '../page/Section';
import { contextText, nameError, namespaceText, previewInputsPath } from './documents';

const route = getRouteApi('/teams/new');

/** What the cluster still lacks. The Context gets the name that its Config applies to a whole namespace. */
async function editsFor(cluster: string, namespace: string, context: PlainMap): Promise<Edit[]> {
  const { settings, namespaces } = await api.get<PreviewInputs>(previewInputsPath(cluster));
  const name = resolveConfig(settings).defaultNamespaceContexts[0] ?? 'team';
  const hasContext = settings.contexts.some(
    ({ metadata }) => metadata.namespace === namespace && metadata.name === name,
  );
  if (hasContext)
    throw new Error(
      `${cluster} has the Context ${namespace}/${name} already. Untick that cluster, or choose another namespace.`,
    );
  const manifests = [
    ...(namespaces.includes(namespace) ? [] : [namespaceText(namespace)]),
    contextText(namespace, name, { description: `The ${namespace} team`, context }),
  ];
  return manifests.map((manifest) => ({ cluster, manifest }));
}

function obstacleOn(cluster: Cluster): string | undefined {
  if (cluster.role !== 'platform') return 'This needs the platform role.';
  if (isReadOnly(cluster)) return 'This cluster is read-only.';
  return cluster.connections.some(({ syncedAt }) => syncedAt) ? undefined : 'Slipway has not been able to read it yet.';
}

export function OnboardTeamPage(): ReactNode {
  const { selector } = route.useSearch();
  const navigate = route.useNavigate();
  const [namespace, setNamespace] = useState('');
  const [typedValues, setTypedValues] = useState<string>();
  const values = typedValues ?? writeDocument({ team: { name: namespace } });
  const { chosen, view } = useClusterChoice({
    selector,
    onSelectorChange: (next) => navigate({ search: { selector: next }, replace: true, resetScroll: false }),
    obstacle: obstacleOn,
    effect: () => 'Gets the Namespace and the Context',
  });
  const clusters = chosen.map(({ name }) => name);
  const isComplete = namespace !== '' && !nameError(namespace) && clusters.length > 0;
  const letIn = <LetIn namespace={namespace} clusters={clusters} />;
  return (
    <>
      <PageHeader
        title="Onboard a team"
        description="One Change makes the team's Namespace and its Context on each cluster that you choose."
        trail={[
          <TextLink key="all" to="/clusters">
            Clusters
          </TextLink>,
        ]}
      />
      <ChangeSteps
        prepare={async () =>
          (await Promise.all(clusters.map((cluster) => editsFor(cluster, namespace, readValues(values))))).flat()
        }
        message={`Onboard the ${namespace} team`}
        disabled={!isComplete}
        next={
          <Stack w="100%">
            {letIn}
            <ButtonLink to="/access" mr="auto">
              See who has access
            </ButtonLink>
          </Stack>
        }
      >
        <TextInput
          label="Namespace"
          required
          maw="20rem"
          value={namespace}
          error={nameError(namespace)}
          onChange={({ currentTarget }) => setNamespace(currentTarget.value)}
        />
        <ValuesInput
          label="The team's Context"
          description="YAML that Packages read as .Context."
          value={values}
          onChange={setTypedValues}
        />
        {view}
        {isComplete && letIn}
      </ChangeSteps>
    </>
  );
}

function LetIn({ namespace, clusters }: { namespace: string; clusters: string[] }): ReactNode {
  const grant = writeDocument({
    grants: [{ role: 'developer', groups: [namespace], clusters, namespaces: [namespace] }],
  });
  return (
    <Section
      title="Let the team in"
      description="Add this entry to the grants in slipway.yaml, with the team's own group. It needs no restart."
      actions={<TextActions text={grant} fileName="grant.yaml" />}
    >
      <CodeView label="Grant" value={grant} />
    </Section>
  );
}
