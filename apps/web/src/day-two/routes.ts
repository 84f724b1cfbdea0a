import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { textSearch } from '../page/search';
import { rootRoute } from '../shell/root-route';

export const dayTwoRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/releases/$cluster/$namespace/$name/upgrade',
    validateSearch: textSearch('tag'),
    component: lazyRouteComponent(() => import('./UpgradePage'), 'UpgradePage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/releases/$cluster/$namespace/$name/rollback',
    validateSearch: textSearch('revision'),
    component: lazyRouteComponent(() => import('./RollbackPage'), 'RollbackPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/releases/$cluster/$namespace/$name/promote',
    validateSearch: textSearch('to'),
    component: lazyRouteComponent(() => import('./PromotePage'), 'PromotePage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/releases/$cluster/$namespace/$name/suspend',
    component: lazyRouteComponent(() => import('./SuspendPage'), 'SuspendPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/releases/$cluster/$namespace/$name/delete',
    component: lazyRouteComponent(() => import('./DeletePage'), 'DeletePage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/releases/$cluster/$namespace/$name/local-parameters',
    component: lazyRouteComponent(() => import('./LocalParametersPage'), 'LocalParametersPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/releases/$cluster/$namespace/$name/fleet-change',
    validateSearch: textSearch('selector'),
    component: lazyRouteComponent(() => import('./FleetChangePage'), 'FleetChangePage'),
  }),
] as const;
