import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { textSearch } from '../page/search';
import { rootRoute } from '../shell/root-route';

export const accessRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/access',
    validateSearch: textSearch('cluster'),
    component: lazyRouteComponent(() => import('./AccessPage'), 'AccessPage'),
  }),
] as const;
