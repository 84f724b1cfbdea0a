import { Combobox, Group, Loader, Modal, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { Cluster, PackageSummary, Release } from '@slipway/contracts';
import { IconRocket, IconSearch, IconServer2 } from '@tabler/icons-react';
import { useNavigate, type NavigateOptions } from '@tanstack/react-router';
import { useEffect, useState, type ReactNode } from 'react';
import { usePagedList, useWholeList } from '../../api/queries';
import { ErrorState } from '../../page/states';
import { PackageIcon } from '../PackageIcon';

const perKind = 6;

interface Hit {
  kind: 'Packages' | 'Releases' | 'Clusters';
  id: string;
  title: string;
  detail: string;
  icon: ReactNode;
  link: NavigateOptions;
}

function useHits(search: string): { hits: Hit[]; busy: boolean; error: Error | null } {
  const packages = usePagedList<PackageSummary>('/api/packages', { search });
  const releases = usePagedList<Release>('/api/releases', { search });
  const clusters = useWholeList<Cluster>('/api/clusters');
  const has = (text: string): boolean => text.toLowerCase().includes(search.toLowerCase());
  const labelsOf = ({ labels }: Cluster): string =>
    Object.entries(labels)
      .map((label) => label.join('='))
      .join(', ');

  const kinds: Hit[][] = [
    (packages.data ?? []).map(({ repository, displayName, description, iconUrl }) => ({
      kind: 'Packages',
      id: repository,
      title: displayName,
      detail: description,
      icon: <PackageIcon name={displayName} url={iconUrl} size={20} />,
      link: { to: '/catalog/$', params: { _splat: repository } },
    })),
    (releases.data ?? []).map(({ cluster, namespace, name, tag }) => ({
      kind: 'Releases',
      id: `release ${cluster}/${namespace}/${name}`,
      title: name,
      detail: `${cluster} · ${namespace} · ${tag}`,
      icon: <IconRocket size={20} stroke={1.5} aria-hidden />,
      link: { to: '/releases/$cluster/$namespace/$name', params: { cluster, namespace, name } },
    })),
    (clusters.data ?? [])
      .filter((cluster) => has(cluster.name) || has(labelsOf(cluster)))
      .map((cluster) => ({
        kind: 'Clusters',
        id: `cluster ${cluster.name}`,
        title: cluster.name,
        detail: labelsOf(cluster),
        icon: <IconServer2 size={20} stroke={1.5} aria-hidden />,
        link: { to: '/clusters/$cluster', params: { cluster: cluster.name } },
      })),
  ];
  // What has the text in its name comes before what only mentions it.
  const byName = (a?: Hit, b?: Hit): number => Number(has(b?.title ?? '')) - Number(has(a?.title ?? ''));
  const best = kinds.map((hits) => hits.toSorted(byName).slice(0, perKind)).sort((a, b) => byName(a[0], b[0]));
  const queries = [packages, releases, clusters];
  return {
    hits: best.flat(),
    busy: queries.some(({ isPending, isPlaceholderData }) => isPending || isPlaceholderData),
    error: queries.find(({ error }) => error)?.error ?? null,
  };
}

export function SearchDialog({ onClose, onNavigate }: { onClose: () => void; onNavigate?: () => void }): ReactNode {
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), 120);
  const { hits, busy, error } = useHits(search);
  const combobox = useCombobox({ opened: true });
  const { selectFirstOption, resetSelectedOption } = combobox;

  // Enter must never open a result of what was typed before.
  const settled = !busy && search === typed.trim();
  useEffect(() => {
    if (settled) selectFirstOption();
    else resetSelectedOption();
  }, [settled, search, selectFirstOption, resetSelectedOption]);

  const open = (id: string): void => {
    onClose();
    onNavigate?.();
    void navigate({ ...hits.find((hit) => hit.id === id)?.link });
  };

  return (
    <Modal opened onClose={onClose} size="lg" title="Search" yOffset="10vh">
      <Combobox store={combobox} onOptionSubmit={open}>
        <Combobox.EventsTarget withExpandedAttribute>
          <TextInput
            data-autofocus
            size="md"
            maxLength={200}
            aria-label="Search Packages, Releases and clusters"
            placeholder="Packages, parameters, Releases, clusters"
            leftSection={<IconSearch size={18} aria-hidden />}
            rightSection={!settled && <Loader size="xs" aria-hidden />}
            value={typed}
            onChange={({ currentTarget }) => setTyped(currentTarget.value)}
            onKeyDown={({ key }) => key === 'Escape' && onClose()}
          />
        </Combobox.EventsTarget>
        <Combobox.Options aria-label="Results" my="xs">
          {[...new Set(hits.map(({ kind }) => kind))].map((kind) => (
            <Combobox.Group key={kind} label={kind}>
              {hits
                .filter((hit) => hit.kind === kind)
                .map(({ id, title, detail, icon }) => (
                  <Combobox.Option key={id} value={id}>
                    <Group gap="xs" wrap="nowrap">
                      {icon}
                      <Text span size="sm" fw={500} truncate flex="none" maw="70%">
                        {title}
                      </Text>
                      <Text span size="xs" truncate flex={1}>
                        {detail}
                      </Text>
                    </Group>
                  </Combobox.Option>
                ))}
            </Combobox.Group>
          ))}
        </Combobox.Options>
      </Combobox>
      {error && <ErrorState error={error} />}
      {settled && hits.length === 0 && (
        <Text c="dimmed" ta="center" py="md">
          Nothing matches. Try a name, a tag or a parameter.
        </Text>
      )}
    </Modal>
  );
}
