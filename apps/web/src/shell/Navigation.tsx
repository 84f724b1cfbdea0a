import { IconHistory, IconKey, IconLayoutGrid, IconPackages, IconRocket, IconServer2 } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SearchButton } from '../catalog/search/SearchButton';
import classes from './Shell.module.css';

const sections = [
  { to: '/catalog', label: 'Catalog', Icon: IconPackages },
  { to: '/releases', label: 'Releases', Icon: IconRocket },
  { to: '/matrix', label: 'Matrix', Icon: IconLayoutGrid },
  { to: '/clusters', label: 'Clusters', Icon: IconServer2 },
  { to: '/audit', label: 'Audit', Icon: IconHistory },
  { to: '/access', label: 'Access', Icon: IconKey },
] as const;

export function Navigation({ onNavigate }: { onNavigate: () => void }): ReactNode {
  return (
    <nav aria-label="Main" className={classes.navigation}>
      <SearchButton className={classes.item} onNavigate={onNavigate} />
      {sections.map(({ to, label, Icon }) => (
        <Link key={to} to={to} className={classes.item} onClick={onNavigate}>
          <Icon size={18} stroke={1.6} aria-hidden />
          {label}
        </Link>
      ))}
    </nav>
  );
}
