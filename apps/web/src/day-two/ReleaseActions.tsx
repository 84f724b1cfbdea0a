import { Button, Menu } from '@mantine/core';
import type { ReleaseDetail } from '@slipway/contracts';
import { IconChevronDown, IconPencil } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { mayDeployTo, useClusters } from '../clusters/queries';
import { ButtonLink } from '../page/links';
import { releaseParams } from '../releases/reference';

type Action = 'upgrade' | 'fleet-change' | 'local-parameters' | 'suspend' | 'delete';

export function ReleaseActions({ release }: { release: ReleaseDetail }): ReactNode {
  const params = releaseParams(release);
  const clusters = useClusters().data ?? [];
  const canPromote = clusters.some(
    (other) => other.name !== release.cluster && mayDeployTo(other, release.targetNamespace),
  );
  const isPlatform = clusters.some(({ name, role }) => name === release.cluster && role === 'platform');
  const item = (action: Action, label: string, color?: string): ReactNode => (
    <Menu.Item
      c={color}
      renderRoot={(props) => <Link to={`/releases/$cluster/$namespace/$name/${action}`} params={params} {...props} />}
    >
      {label}
    </Menu.Item>
  );
  return (
    <>
      {release.canEdit && (
        <ButtonLink
          to="/releases/$cluster/$namespace/$name/edit"
          params={params}
          leftSection={<IconPencil size={16} aria-hidden />}
        >
          Edit
        </ButtonLink>
      )}
      {canPromote && (
        <ButtonLink to="/releases/$cluster/$namespace/$name/promote" params={params} variant="default">
          Promote
        </ButtonLink>
      )}
      {release.canEdit && (
        <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
          <Menu.Target>
            <Button variant="default" rightSection={<IconChevronDown size={16} aria-hidden />}>
              More
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {item('upgrade', 'Change version')}
            <Menu.Item
              renderRoot={(props) => (
                <Link to="/releases/$cluster/$namespace/$name" params={params} search={{ tab: 'history' }} {...props} />
              )}
            >
              Roll back
            </Menu.Item>
            {canPromote && item('fleet-change', 'Change on many clusters')}
            {isPlatform && item('local-parameters', 'Mark local parameters')}
            {item('suspend', release.suspended ? 'Resume' : 'Suspend')}
            <Menu.Divider />
            {item('delete', 'Delete', 'red')}
          </Menu.Dropdown>
        </Menu>
      )}
    </>
  );
}
