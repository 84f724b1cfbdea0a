import { Badge, Box, Group, NativeSelect, Stack, Text } from '@mantine/core';
import type { ReleaseDetail, ReleaseRevision } from '@slipway/contracts';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { usePagedList } from '../api/queries';
import { DiffView } from '../code/DiffView';
import { DataTable, type Column } from '../page/DataTable';
import { ButtonLink } from '../page/links';
import { Paged } from '../page/Paged';
import { Panel } from '../page/Panel';
import { Section } from '../page/Section';
import { EmptyState } from '../page/states';
import { Mono } from '../page/text';
import { Time } from '../page/Time';
import { releaseParams, releasePath } from '../releases/reference';

const route = getRouteApi('/releases/$cluster/$namespace/$name');

/** The same text can come back, so a revision's hash does not tell one entry from another. */
function idOf({ commit, time }: ReleaseRevision): string {
  return commit?.slice(0, 12) ?? time;
}

function subjectOf({ message, manifest }: ReleaseRevision): string {
  return message?.split('\n', 1)[0] ?? (manifest === null ? 'Deleted' : 'Seen in the cluster');
}

export function History({ release }: { release: ReleaseDetail }): ReactNode {
  const list = usePagedList<ReleaseRevision>(`${releasePath(release)}/history`);
  const empty = <EmptyState title="No history yet">Each later revision of this Release appears here.</EmptyState>;
  return (
    <Stack gap="lg">
      <Section title="Revisions">
        <Box mah="24rem" style={{ overflowY: 'auto' }}>
          <Paged list={list} empty={empty}>
            {(revisions) => (
              <DataTable label="Revisions" columns={columnsFor(release, revisions)} rows={revisions} rowKey={idOf} />
            )}
          </Paged>
        </Box>
      </Section>
      {list.data?.[0] && <Comparison revisions={list.data} />}
    </Stack>
  );
}

function columnsFor(release: ReleaseDetail, revisions: ReleaseRevision[]): Column<ReleaseRevision>[] {
  const params = releaseParams(release);
  const current = revisions.find(({ revision }) => revision === release.revision);
  return [
    {
      header: 'Change',
      cell: (entry) => (
        <Group gap={8}>
          <Text inherit fw={500} lineClamp={2}>
            {subjectOf(entry)}
          </Text>
          {entry === current && <Badge>current</Badge>}
        </Group>
      ),
    },
    { header: 'Who', isName: true, cell: ({ author }) => author },
    { header: 'When', cell: ({ time }) => <Time value={time} /> },
    { header: 'Commit', isName: true, cell: ({ commit }) => commit && <Mono>{commit.slice(0, 7)}</Mono> },
    {
      header: 'Actions',
      cell: (entry) => (
        <Group gap={6} wrap="nowrap">
          <ButtonLink
            to="/releases/$cluster/$namespace/$name"
            params={params}
            search={{ tab: 'history', to: idOf(entry) }}
            hash="comparison"
            replace
            variant="default"
            size="compact-xs"
          >
            Show diff
          </ButtonLink>
          {release.canEdit && entry.revision && entry.revision !== release.revision && (
            <ButtonLink
              to="/releases/$cluster/$namespace/$name/rollback"
              params={params}
              search={{ revision: entry.revision }}
              variant="default"
              size="compact-xs"
            >
              Roll back to this
            </ButtonLink>
          )}
        </Group>
      ),
    },
  ];
}

function Comparison({ revisions }: { revisions: ReleaseRevision[] }): ReactNode {
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const toIndex = Math.max(
    0,
    revisions.findIndex((entry) => idOf(entry) === search.to),
  );
  const to = revisions[toIndex];
  const from = revisions.find((entry) => idOf(entry) === search.from) ?? revisions[toIndex + 1];
  const shown = { from: from && idOf(from), to: to && idOf(to) };
  const choices = revisions.map((entry) => ({
    value: idOf(entry),
    label: `${entry.commit?.slice(0, 7) ?? entry.time} ${subjectOf(entry)}`,
  }));
  const select = (side: 'from' | 'to', label: string): ReactNode => (
    <NativeSelect
      label={label}
      flex="1 1 16rem"
      miw={0}
      data={shown[side] ? choices : [{ value: '', label: 'Nothing' }, ...choices]}
      value={shown[side] ?? ''}
      onChange={({ currentTarget }) =>
        void navigate({
          search: { tab: 'history', ...shown, [side]: currentTarget.value },
          replace: true,
          resetScroll: false,
        })
      }
    />
  );
  return (
    <Section title="Compare two revisions">
      <Group id="comparison" gap="xs">
        {select('from', 'From')}
        {select('to', 'To')}
      </Group>
      <Panel>
        <DiffView label="Difference between the two revisions" before={from?.manifest} after={to?.manifest} />
      </Panel>
    </Section>
  );
}
