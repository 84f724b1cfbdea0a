import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { textSearch } from '../page/search';
import { rootRoute } from '../shell/root-route';

export const catalogRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/catalog',
    validateSearch: textSearch('q', 'category'),
    component: lazyRouteComponent(() => import('./CatalogPage'), 'CatalogPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/catalog/$',
    validateSearch: textSearch('tag', 'tab'),
    component: lazyRouteComponent(() => import('./PackagePage'), 'PackagePage'),
  }),
] as const;
