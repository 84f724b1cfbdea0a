import {
  IconHistory,
  IconKey,
  IconLayoutGrid,
  IconPackages,
  IconPlugConnected,
  IconRocket,
  IconServer2,
} from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useSession } from '../api/session';
import { SearchButton } from '../catalog/search/SearchButton';
import classes from './Shell.module.css';

const sections = [
  { to: '/catalog', label: 'Catalog', Icon: IconPackages },
  { to: '/releases', label: 'Releases', Icon: IconRocket },
  { to: '/matrix', label: 'Matrix', Icon: IconLayoutGrid },
  { to: '/clusters', label: 'Clusters', Icon: IconServer2 },
  { to: '/audit', label: 'Audit', Icon: IconHistory },
  { to: '/connections', label: 'Connections', Icon: IconPlugConnected },
  { to: '/access', label: 'Access', Icon: IconKey },
] as const;

export function Navigation({ onNavigate }: { onNavigate: () => void }): ReactNode {
  const isPlatform = useSession().data?.role === 'platform';
  return (
    <nav aria-label="Main" className={classes.navigation}>
      <SearchButton className={classes.item} onNavigate={onNavigate} />
      {sections
        .filter(({ to }) => isPlatform || to !== '/connections')
        .map(({ to, label, Icon }) => (
          <Link key={to} to={to} className={classes.item} onClick={onNavigate}>
            <Icon size={18} stroke={1.6} aria-hidden />
            {label}
          </Link>
        ))}
    </nav>
  );
}
