import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { textSearch } from '../page/search';
import { rootRoute } from '../shell/root-route';

export const catalogRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    // Only an index route wins over the splat below, which matches an empty rest too.
    path: '/catalog/',
    validateSearch: textSearch('q', 'category'),
    component: lazyRouteComponent(() => import('./CatalogPage'), 'CatalogPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/catalog/sources',
    component: lazyRouteComponent(() => import('./sources/SourcesPage'), 'SourcesPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/catalog/$',
    validateSearch: textSearch('tag', 'tab', 'from'),
    component: lazyRouteComponent(() => import('./PackagePage'), 'PackagePage'),
  }),
] as const;
