import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { textSearch } from '../page/search';
import { rootRoute } from '../shell/root-route';

export const matrixRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/matrix',
    validateSearch: textSearch('q', 'selector', 'baseline'),
    component: lazyRouteComponent(() => import('./MatrixPage'), 'MatrixPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/matrix/$namespace/$name',
    validateSearch: textSearch('baseline', 'cluster'),
    component: lazyRouteComponent(() => import('./ComparisonPage'), 'ComparisonPage'),
  }),
] as const;
