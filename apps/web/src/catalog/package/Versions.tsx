import { Button, Select, Stack, Text } from '@mantine/core';
import type { VersionSummary } from '@slipway/contracts/catalog';
import { useState, type ReactNode } from 'react';
import { useSession } from '../../api/session';
import { DataTable, type Column } from '../../page/DataTable';
import { TextLink } from '../../page/links';
import { Section } from '../../page/Section';
import { Time } from '../../page/Time';
import { VersionBadges } from '../badges';
import { VersionMenu } from '../curation/VersionMenu';
import { counted } from '../wording';
import { Comparison } from './Comparison';

const step = 50;

interface VersionsProps {
  repository: string;
  versions: VersionSummary[];
  from?: string;
  to: string;
  onCompare: (change: { from?: string; tag?: string }) => void;
}

export function Versions({ repository, versions, from, to, onCompare }: VersionsProps): ReactNode {
  const canCurate = useSession().data?.canCurate;
  const [shown, setShown] = useState(step);
  const tags = versions.map(({ tag }) => tag);
  const base = from ?? tags[tags.indexOf(to) + 1] ?? tags.find((tag) => tag !== to);

  const columns: Column<VersionSummary>[] = [
    {
      header: 'Version',
      cell: ({ tag }) => (
        <TextLink to="/catalog/$" params={{ _splat: repository }} search={{ tag }} ff="monospace">
          {tag}
        </TextLink>
      ),
    },
    {
      header: 'Standing',
      width: '35%',
      cell: (version) => (
        <>
          {version.state === 'published' && !version.vanishedAt && (
            <Text size="sm" c="dimmed">
              Published
            </Text>
          )}
          <VersionBadges version={version} />
          {version.message && (
            <Text size="xs" style={{ overflowWrap: 'anywhere' }}>
              {version.message}
            </Text>
          )}
        </>
      ),
    },
    { header: 'In use', cell: ({ releaseCount }) => releaseCount > 0 && counted(releaseCount, 'Release') },
    {
      header: 'Digest',
      cell: ({ digest }) => (
        <Text span size="xs" ff="monospace" title={digest}>
          {digest.slice(7, 19)}
        </Text>
      ),
    },
    { header: 'First seen', cell: ({ indexedAt }) => <Time value={indexedAt} /> },
  ];
  if (canCurate)
    columns.push({ header: 'Action', cell: (version) => <VersionMenu repository={repository} version={version} /> });

  const picker = (label: string, key: 'from' | 'tag', value: string): ReactNode => (
    <Select
      label={label}
      size="xs"
      w={150}
      searchable
      limit={100}
      allowDeselect={false}
      data={tags}
      value={value}
      onChange={(tag) => onCompare({ from: base, [key]: tag ?? undefined })}
    />
  );

  return (
    <Stack gap="xl">
      {base && (
        <Section
          title="Compare"
          description="What differs in parameters, defaults, charts and CRDs."
          actions={
            <>
              {picker('From', 'from', base)}
              {picker('To', 'tag', to)}
            </>
          }
        >
          <Comparison repository={repository} from={base} to={to} />
        </Section>
      )}
      <Section title="All versions">
        <DataTable label="Versions" columns={columns} rows={versions.slice(0, shown)} rowKey={({ tag }) => tag} />
        {versions.length > shown && (
          <Button variant="default" mx="auto" onClick={() => setShown(shown + step)}>
            Show more
          </Button>
        )}
      </Section>
    </Stack>
  );
}
