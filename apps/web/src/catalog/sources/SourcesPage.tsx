import { Button, Stack, Text } from '@mantine/core';
import { useFocusReturn } from '@mantine/hooks';
import type { Attention } from '@slipway/contracts/catalog';
import { IconPlus } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import { usePagedList } from '../../api/queries';
import { queryClient } from '../../api/query-client';
import { TextLink } from '../../page/links';
import { Paged } from '../../page/Paged';
import { PageHeader } from '../../page/PageHeader';
import { Section } from '../../page/Section';
import { EmptyState, Loaded } from '../../page/states';
import { AddSource } from './AddSource';
import { AttentionTable } from './AttentionTable';
import { SourceTable } from './SourceTable';
import { Transfer } from './Transfer';
import { sourcesPath, useCatalogSources } from './use-sources';

export function SourcesPage(): ReactNode {
  const [adding, setAdding] = useState<string>();
  useFocusReturn({ opened: adding !== undefined });
  const attention = usePagedList<Attention>('/api/catalog/attention');
  const sources = useCatalogSources();

  // A finished scan may have changed any other list.
  const finished = sources.data?.map(({ scan }) => scan.finishedAt).join();
  useEffect(() => {
    if (finished) void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== sourcesPath });
  }, [finished]);

  return (
    <>
      <PageHeader
        title="Sources"
        description="The registries and layout folders that the catalog is indexed from."
        trail={[
          <TextLink key="catalog" to="/catalog">
            Catalog
          </TextLink>,
        ]}
        actions={
          sources.data && (
            <>
              <Transfer />
              <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={() => setAdding('')}>
                Add source
              </Button>
            </>
          )
        }
      />
      <Loaded query={sources}>
        {(items) => (
          <Stack gap="xl">
            {items.length > 0 ? (
              <SourceTable sources={items} />
            ) : (
              <EmptyState title="No sources yet">
                Add a repository or a prefix here, or under “catalog” in slipway.yaml.
              </EmptyState>
            )}
            <Section
              title="To look at"
              description="What awaits review, moved, vanished, was refused, or runs without being listed."
            >
              <Paged list={attention} empty={<Text c="dimmed">Nothing needs your attention.</Text>}>
                {(rows) => <AttentionTable items={rows} onAdd={setAdding} />}
              </Paged>
            </Section>
          </Stack>
        )}
      </Loaded>
      {adding !== undefined && <AddSource address={adding} onClose={() => setAdding(undefined)} />}
    </>
  );
}
