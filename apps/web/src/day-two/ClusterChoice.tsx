import { Checkbox, Text } from '@mantine/core';
import type { Cluster } from '@slipway/contracts';
import { useState, type ReactNode } from 'react';
import { Labels } from '../clusters/badges';
import { useClusters } from '../clusters/queries';
import { DataTable, type Column } from '../page/DataTable';
import { SearchBox } from '../page/SearchBox';
import { Section } from '../page/Section';
import { Loaded } from '../page/states';

interface ChoiceOptions {
  selector: string | undefined;
  onSelectorChange: (selector: string | undefined) => unknown;
  /** Why this cluster cannot take the Change, if it cannot. */
  obstacle: (cluster: Cluster) => string | undefined;
  /** What the Change means on a cluster that can. */
  effect?: (cluster: Cluster) => ReactNode;
}

/** The clusters that a label selector matches, less those that the user unticks, with the view that chooses them. */
export function useClusterChoice({ selector, onSelectorChange, obstacle, effect }: ChoiceOptions): {
  chosen: Cluster[];
  view: ReactNode;
} {
  const matches = useClusters(selector);
  const [unticked, setUnticked] = useState<string[]>([]);
  const chosen = matches.data?.filter((cluster) => !obstacle(cluster) && !unticked.includes(cluster.name)) ?? [];
  const columns: Column<Cluster>[] = [
    {
      header: 'Cluster',
      cell: (cluster) => (
        <Checkbox
          label={cluster.name}
          disabled={obstacle(cluster) !== undefined}
          checked={chosen.includes(cluster)}
          onChange={({ currentTarget }) =>
            setUnticked(
              currentTarget.checked ? unticked.filter((name) => name !== cluster.name) : [...unticked, cluster.name],
            )
          }
        />
      ),
    },
    { header: 'Labels', cell: (cluster) => <Labels cluster={cluster} /> },
    { header: 'Effect', width: '45%', cell: (cluster) => obstacle(cluster) ?? effect?.(cluster) },
  ];
  const view = (
    <Section title="Clusters" description={`${chosen.length} chosen`}>
      <SelectorBox value={selector} onChange={onSelectorChange} />
      <Loaded query={matches}>
        {(clusters) =>
          clusters.length > 0 ? (
            <DataTable label="Matching clusters" columns={columns} rows={clusters} rowKey={({ name }) => name} />
          ) : (
            <Text c="dimmed">No cluster has these labels.</Text>
          )
        }
      </Loaded>
    </Section>
  );
  return { chosen, view };
}

export function SelectorBox(props: {
  value: string | undefined;
  onChange: (selector: string | undefined) => unknown;
}): ReactNode {
  return (
    <SearchBox label="Label selector" placeholder="Labels: env=prod,region!=asia" w="20rem" maw="100%" {...props} />
  );
}
