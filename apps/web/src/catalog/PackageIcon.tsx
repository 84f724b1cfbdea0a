import { Avatar } from '@mantine/core';
import type { ReactNode } from 'react';

const tints = ['harbour', 'green', 'orange', 'blue', 'yellow'];

interface PackageIconProps {
  name: string;
  url: string | null;
  size?: number;
}

/** The Package's icon, or its initials where it has none. */
export function PackageIcon({ name, url, size = 44 }: PackageIconProps): ReactNode {
  return (
    <Avatar
      aria-hidden
      src={url}
      alt=""
      name={name.replace(/[-_]/g, ' ')}
      color="initials"
      allowedInitialsColors={tints}
      size={size}
      radius={size / 4.5}
      styles={{ image: { objectFit: 'contain' } }}
    />
  );
}
