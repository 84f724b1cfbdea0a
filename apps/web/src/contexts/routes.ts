import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { textSearch } from '../page/search';
import { rootRoute } from '../shell/root-route';

export const contextRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/clusters/$cluster/contexts/new',
    component: lazyRouteComponent(() => import('./NewContextPage'), 'NewContextPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/clusters/$cluster/contexts/$namespace/$name',
    component: lazyRouteComponent(() => import('./ContextPage'), 'ContextPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/clusters/$cluster/contexts/$namespace/$name/edit',
    component: lazyRouteComponent(() => import('./EditContextPage'), 'EditContextPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/teams/new',
    validateSearch: textSearch('selector'),
    component: lazyRouteComponent(() => import('./OnboardTeamPage'), 'OnboardTeamPage'),
  }),
] as const;
