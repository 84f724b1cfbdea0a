import { Badge } from '@mantine/core';
import type { Difference } from '@slipway/kubocd/promotion';
import type { ReactNode } from 'react';
import type { Column } from '../page/DataTable';
import { Mono, Note } from '../page/text';
import { Value } from './Value';

const causes = { secret: 'Secret', local: 'Local', state: 'Per cluster' };

export function DifferenceName({ difference: { kind, name } }: { difference: Difference }): ReactNode {
  if (kind === 'version') return name === 'package.tag' ? 'Version' : 'Package';
  return <Mono>{kind === 'setting' ? `spec.${name}` : name}</Mono>;
}

export function WhyItStays({ stays }: { stays: NonNullable<Difference['stays']> }): ReactNode {
  return (
    <>
      <Badge color="gray">{causes[stays.cause]}</Badge>
      <Note>{stays.reason}</Note>
    </>
  );
}

export function sideColumns(source: string, target: string): Column<{ source?: unknown; target?: unknown }>[] {
  return [
    { header: source, width: '28%', cell: (difference) => <Value value={difference.source} /> },
    { header: target, width: '28%', cell: (difference) => <Value value={difference.target} /> },
  ];
}

export function keyOfDifference({ path }: Pick<Difference, 'path'>): string {
  return JSON.stringify(path);
}
