import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { textSearch } from '../page/search';
import { rootRoute } from '../shell/root-route';

export const clusterRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/clusters',
    component: lazyRouteComponent(() => import('./ClustersPage'), 'ClustersPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/clusters/$cluster',
    validateSearch: textSearch('tab'),
    component: lazyRouteComponent(() => import('./ClusterPage'), 'ClusterPage'),
  }),
] as const;
