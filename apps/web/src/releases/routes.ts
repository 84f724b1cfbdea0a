import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { textSearch } from '../page/search';
import { rootRoute } from '../shell/root-route';

export const releaseRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/releases',
    validateSearch: textSearch(
      'q',
      'cluster',
      'namespace',
      'repository',
      'tag',
      'phase',
      'drift',
      'view',
      'sort',
      'order',
      'cursor',
    ),
    component: lazyRouteComponent(() => import('./ReleasesPage'), 'ReleasesPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/releases/$cluster/$namespace/$name',
    validateSearch: textSearch('tab', 'from', 'to'),
    component: lazyRouteComponent(() => import('./ReleasePage'), 'ReleasePage'),
  }),
] as const;
