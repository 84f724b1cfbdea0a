import { Badge, Group, Stack, Text } from '@mantine/core';
import type { CrdSummary, ModuleSummary, Reference } from '@slipway/contracts/catalog';
import type { ReactNode } from 'react';
import { DataTable, type Column } from '../../page/DataTable';
import { Section } from '../../page/Section';

const moduleColumns: Column<ModuleSummary>[] = [
  {
    header: 'Module',
    cell: ({ name, optional }) => (
      <Group gap={6} fw={500}>
        {name}
        {optional && <Badge color="gray">optional</Badge>}
      </Group>
    ),
  },
  { header: 'Chart', cell: ({ chart }) => chart },
  { header: 'Chart version', cell: ({ chartVersion }) => chartVersion },
  { header: 'Application', cell: ({ appVersion }) => appVersion },
  { header: 'Waits for', cell: ({ dependsOn }) => dependsOn.join(', ') },
];

const lifeOf = {
  crds: 'In crds/: installed first, upgraded only with upgrade.crds: CreateReplace, kept on uninstall',
  templates: 'In templates/: upgraded with the chart, and deleted with it unless annotated to be kept',
};

const crdColumns: Column<CrdSummary>[] = [
  {
    header: 'CRD',
    cell: ({ name }) => (
      <Text span size="sm" ff="monospace" fw={500}>
        {name}
      </Text>
    ),
  },
  { header: 'Versions', cell: ({ versions }) => versions.join(', ') },
  { header: 'Module', cell: ({ module }) => module },
  { header: 'Life cycle', cell: ({ origin }) => lifeOf[origin] },
];

export function Contents({ reference: { modules, crds } }: { reference: Reference }): ReactNode {
  return (
    <Stack gap="xl">
      <Section title="Modules and charts" description="Each enabled module becomes one HelmRelease.">
        <DataTable label="Modules" columns={moduleColumns} rows={modules} rowKey={({ name }) => name} />
      </Section>
      <Section title="CRDs" description="A CRD is cluster-wide, so all Releases that ship it share it.">
        {crds.length > 0 ? (
          <DataTable label="CRDs" columns={crdColumns} rows={crds} rowKey={({ module, name }) => `${module}/${name}`} />
        ) : (
          <Text c="dimmed">This version ships no CRDs.</Text>
        )}
      </Section>
    </Stack>
  );
}
