import { Badge } from '@mantine/core';
import type { Release } from '@slipway/contracts';
import { IconArrowUp } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { releaseParams } from './reference';

/** For whoever may edit the Release, it leads to the upgrade. */
export function UpdateBadge({ release }: { release: Release }): ReactNode {
  const { updateTag, canEdit } = release;
  if (!updateTag) return null;
  const badge = (
    <Badge color="blue" leftSection={<IconArrowUp size={12} aria-hidden />} style={{ cursor: 'inherit' }}>
      {updateTag} available
    </Badge>
  );
  if (!canEdit) return badge;
  return (
    <Link
      to="/releases/$cluster/$namespace/$name/upgrade"
      params={releaseParams(release)}
      search={{ tag: updateTag }}
      style={{ display: 'flex', textDecoration: 'none' }}
    >
      {badge}
    </Link>
  );
}
