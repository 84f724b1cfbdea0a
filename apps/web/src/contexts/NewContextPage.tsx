import { Autocomplete, Checkbox, MultiSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { Edit, PreviewInputs } from '@slipway/contracts';
import { getRouteApi } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { useApi } from '../api/queries';
import { ChangeSteps } from '../day-two/ChangeSteps';
import { readValues, ValuesInput } from '../day-two/ValuesInput';
import { ButtonLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { Loaded } from '../page/states';
import { contextText, nameError, previewInputsPath } from './documents';
import { contextsTrail } from './trail';

const route = getRouteApi('/clusters/$cluster/contexts/new');

export function NewContextPage(): ReactNode {
  const { cluster } = route.useParams();
  const inputs = useApi<PreviewInputs>(previewInputsPath(cluster));
  return (
    <>
      <PageHeader title={`New Context on ${cluster}`} trail={contextsTrail(cluster)} />
      <Loaded query={inputs}>{(data) => <NewContext cluster={cluster} inputs={data} />}</Loaded>
    </>
  );
}

function NewContext({ cluster, inputs }: { cluster: string; inputs: PreviewInputs }): ReactNode {
  const [draft, setDraft] = useState({
    namespace: '',
    name: '',
    description: '',
    abstract: false,
    parents: [] as string[],
    values: '',
  });
  const change = (changed: Partial<typeof draft>): void => setDraft((current) => ({ ...current, ...changed }));
  const { namespace, name, description, abstract } = draft;
  const existing = new Map(
    inputs.settings.contexts.map(({ metadata }) => [
      `${metadata.namespace}/${metadata.name}`,
      { name: metadata.name, namespace: metadata.namespace },
    ]),
  );
  const nameProblem = existing.has(`${namespace}/${name}`) ? 'This Context exists already.' : nameError(name);

  const prepare = (): Edit[] => {
    const parents = draft.parents.flatMap((parent) => existing.get(parent) ?? []);
    const spec = {
      ...(description && { description }),
      ...(abstract && { abstract }),
      ...(parents.length > 0 && { parents }),
      context: readValues(draft.values),
    };
    return [{ cluster, manifest: contextText(namespace, name, spec) }];
  };
  return (
    <ChangeSteps
      prepare={prepare}
      message={`Add the Context ${namespace}/${name} on ${cluster}`}
      disabled={!namespace || !name || Boolean(nameProblem ?? nameError(namespace))}
      next={
        <ButtonLink to="/clusters/$cluster" params={{ cluster }} search={{ tab: 'contexts' }}>
          See the Contexts of {cluster}
        </ButtonLink>
      }
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Autocomplete
          label="Namespace"
          required
          data={inputs.namespaces}
          value={namespace}
          error={nameError(namespace)}
          onChange={(next) => change({ namespace: next })}
        />
        <TextInput
          label="Name"
          required
          value={name}
          error={nameProblem}
          onChange={({ currentTarget }) => change({ name: currentTarget.value })}
        />
      </SimpleGrid>
      <TextInput
        label="Description"
        value={description}
        onChange={({ currentTarget }) => change({ description: currentTarget.value })}
      />
      <MultiSelect
        label="Built on"
        description="Their values are merged in this order, and then this Context's own."
        searchable
        data={[...existing.keys()]}
        value={draft.parents}
        onChange={(parents) => change({ parents })}
      />
      <Checkbox
        label="Parent only"
        description="Other Contexts can build on it, but no Release can choose it."
        checked={abstract}
        onChange={({ currentTarget }) => change({ abstract: currentTarget.checked })}
      />
      <ValuesInput
        label="Values"
        description="YAML that Packages read as .Context."
        value={draft.values}
        onChange={(values) => change({ values })}
      />
    </ChangeSteps>
  );
}
