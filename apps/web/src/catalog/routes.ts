import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { textSearch } from '../page/search';
import { rootRoute } from '../shell/root-route';

const catalogRoute = createRoute({ getParentRoute: () => rootRoute, path: '/catalog' });

const pages = [
  createRoute({
    getParentRoute: () => catalogRoute,
    path: '/',
    validateSearch: textSearch('q', 'category'),
    component: lazyRouteComponent(() => import('./CatalogPage'), 'CatalogPage'),
  }),
  createRoute({
    getParentRoute: () => catalogRoute,
    path: 'sources',
    component: lazyRouteComponent(() => import('./sources/SourcesPage'), 'SourcesPage'),
  }),
  createRoute({
    getParentRoute: () => catalogRoute,
    path: '$',
    validateSearch: textSearch('tag', 'tab', 'from'),
    component: lazyRouteComponent(() => import('./PackagePage'), 'PackagePage'),
  }),
] as const;

export const catalogRoutes = [catalogRoute.addChildren(pages)] as const;
