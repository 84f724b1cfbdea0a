import { TextInput } from '@mantine/core';
import type { ReleaseDetail } from '@slipway/contracts';
import { formatPath } from '@slipway/kubocd';
import { isPlainMap, readPath } from '@slipway/kubocd/editing';
import { leavesOf, localReasonsOf, withLocalReasons } from '@slipway/kubocd/promotion';
import { useMemo, useState, type ReactNode } from 'react';
import { DataTable, type Column } from '../page/DataTable';
import { EmptyState } from '../page/states';
import { Mono } from '../page/text';
import { ChangeSteps } from './ChangeSteps';
import { editOf, ReleaseChange, OpenRelease } from './ReleaseChange';

export function LocalParametersPage(): ReactNode {
  return (
    <ReleaseChange
      title={({ name, cluster }) => `Local parameters of ${name} on ${cluster}`}
      description="Give a reason to mark a parameter as local. It then stays as it is in a promotion, and the matrix counts it as deliberate."
    >
      {(release) => <Reasons release={release} />}
    </ReleaseChange>
  );
}

function Reasons({ release }: { release: ReleaseDetail }): ReactNode {
  const { marked, names } = useMemo(() => {
    const marks = localReasonsOf(readPath(release.manifest));
    const parameters = readPath(release.manifest, ['spec', 'parameters']);
    const written = leavesOf(isPlainMap(parameters) ? parameters : {}).map(({ path }) => formatPath(path));
    return { marked: marks, names: [...new Set([...written, ...marks.keys()])] };
  }, [release]);
  const [reasons, setReasons] = useState(marked);
  if (names.length === 0) return <EmptyState title="This Release sets no parameter" />;

  const given = new Map(
    [...reasons].map(([name, reason]) => [name, reason.trim()] as const).filter(([, reason]) => reason),
  );
  const columns: Column<string>[] = [
    { header: 'Parameter', width: '35%', cell: (name) => <Mono>{name}</Mono> },
    {
      header: 'Reason',
      cell: (name) => (
        <TextInput
          size="xs"
          aria-label={`Why ${name} is local`}
          placeholder="Not local"
          value={reasons.get(name) ?? ''}
          onChange={({ currentTarget }) => setReasons(new Map(reasons).set(name, currentTarget.value))}
        />
      ),
    },
  ];
  return (
    <ChangeSteps
      prepare={() => [editOf(release, withLocalReasons(release.manifest, given))]}
      message={`Mark the local parameters of ${release.name} on ${release.cluster}`}
      disabled={names.every((name) => given.get(name) === marked.get(name))}
      next={<OpenRelease release={release} />}
    >
      <DataTable label="Parameters" columns={columns} rows={names} rowKey={(name) => name} />
    </ChangeSteps>
  );
}
