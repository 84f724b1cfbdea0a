import type { ReactNode } from 'react';
import { TextLink } from '../page/links';

export function contextsTrail(cluster: string): ReactNode[] {
  return [
    <TextLink key="all" to="/clusters">
      Clusters
    </TextLink>,
    <TextLink key="cluster" to="/clusters/$cluster" params={{ cluster }} search={{ tab: 'contexts' }}>
      {cluster}
    </TextLink>,
  ];
}
