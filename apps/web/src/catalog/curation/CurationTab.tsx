import { Button, Checkbox, Group, Paper, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import type { Cluster, Curation, CurationView, PackageDetail, Reference } from '@slipway/contracts';
import type { JsonObject } from '@slipway/kubocd';
import { useMutation } from '@tanstack/react-query';
import { useBlocker } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { useApi, useWholeList } from '../../api/queries';
import { queryClient } from '../../api/query-client';
import { FormPreview } from '../../form/FormPreview';
import { Section } from '../../page/Section';
import { ErrorState, Loaded } from '../../page/states';
import classes from './Curation.module.css';
import { HintFields } from './HintFields';
import { ListingFields, type FieldsProps } from './ListingFields';
import { PresetFields } from './PresetFields';
import { saveCuration } from './save';

const noHints = {};

interface CurationTabProps {
  item: PackageDetail;
  /** The version whose form the hints are tried on. */
  tag: string;
}

export function CurationTab(props: CurationTabProps): ReactNode {
  const view = useApi<CurationView>('/api/package/curation', { repository: props.item.repository });
  return <Loaded query={view}>{(data) => <CurationForm {...props} view={data} />}</Loaded>;
}

function CurationForm({ item, tag, view }: CurationTabProps & { view: CurationView }): ReactNode {
  const { repository } = item;
  const reference = useApi<Reference>('/api/package/reference', { repository, tag });
  // Only the keys that were touched, so that saving after someone else keeps what they changed in the others.
  const [edits, setEdits] = useState<Partial<Curation>>({});
  const draft = { ...view.curation, ...edits };
  const isDirty = Object.keys(edits).length > 0;
  const fields: FieldsProps = { draft, onChange: (part) => setEdits((before) => ({ ...before, ...part })) };

  const save = useMutation({
    mutationFn: () => saveCuration(repository, draft, view.revision),
    onSettled: () => queryClient.invalidateQueries(),
  });
  const startAfresh = (): void => {
    setEdits({});
    save.reset();
  };
  const submit = (): void =>
    save.mutate(undefined, {
      onSuccess: () => {
        startAfresh();
        notifications.show({ color: 'green', message: 'Curation saved' });
      },
    });
  useBlocker({
    disabled: !isDirty,
    shouldBlockFn: ({ next }) =>
      !('tab' in next.search && next.search.tab === 'curation') &&
      !window.confirm('Leave without saving this curation?'),
  });

  return (
    <div className={classes.form}>
      <Section title="Listing" description="How it appears in the catalog. What you leave empty comes from its chart.">
        <ListingFields item={item} fromChart={view.fromChart} {...fields} />
      </Section>
      <Section
        title="Rules"
        description="Enforced for the form, the YAML view and the API. Versions are curated under Versions."
      >
        <RuleFields {...fields} />
      </Section>
      <PresetFields misfits={view.presetMisfits} {...fields} />
      <Section title="Form hints" description="Order, group and label the form's fields without repacking.">
        <Loaded query={reference}>{({ parameters }) => <HintFields parameters={parameters} {...fields} />}</Loaded>
      </Section>
      <Paper withBorder p="sm" className={classes.saveBar} mod={{ dirty: isDirty }}>
        <Stack gap="xs">
          {save.error && <ErrorState error={save.error} />}
          <Group gap="xs">
            <Text component="output" flex={1} size="sm">
              {isDirty ? 'You have unsaved changes.' : 'Nothing to save.'}
            </Text>
            <Button variant="default" disabled={!isDirty} onClick={startAfresh}>
              Discard
            </Button>
            <Button disabled={!isDirty} loading={save.isPending} onClick={submit}>
              Save curation
            </Button>
          </Group>
        </Stack>
      </Paper>
      <Section title="Preview" description={`The form of ${tag}, as a developer will see it.`}>
        {reference.data && (
          <Paper withBorder p="md" className={classes.preview}>
            <FormPreview
              key={tag}
              schema={reference.data.parametersSchema as JsonObject}
              hints={draft.hints ?? noHints}
            />
          </Paper>
        )}
      </Section>
    </div>
  );
}

function RuleFields({ draft, onChange }: FieldsProps): ReactNode {
  const [selector] = useDebouncedValue(draft.clusters, 300);
  const clusters = useWholeList<Cluster>('/api/clusters', { selector });
  const names = clusters.data?.map(({ name }) => name).join(', ');
  return (
    <Paper withBorder p="md">
      <TextInput
        label="Clusters that may run it"
        description="A label selector, such as env in (dev,staging). Empty allows every cluster. Releases that already run elsewhere stay."
        value={draft.clusters ?? ''}
        error={clusters.error?.message}
        onChange={({ currentTarget }) => onChange({ clusters: currentTarget.value || undefined })}
      />
      <Text component="output" display="block" size="xs" mt={4} mih="1.2rem" lineClamp={2}>
        {names !== undefined && `Matches ${names || 'no cluster'}`}
      </Text>
      <Checkbox
        mt="sm"
        label="A developer's Release may reach outside their namespaces"
        description="Lets it create cluster-wide objects, such as CRDs and ClusterRoles, and objects in other namespaces."
        checked={draft.mayReachOutside ?? false}
        onChange={({ currentTarget }) => onChange({ mayReachOutside: currentTarget.checked || undefined })}
      />
    </Paper>
  );
}
