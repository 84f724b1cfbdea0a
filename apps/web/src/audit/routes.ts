import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { textSearch } from '../page/search';
import { rootRoute } from '../shell/root-route';

export const auditRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/audit',
    validateSearch: textSearch(
      'cluster',
      'namespace',
      'kind',
      'name',
      'repository',
      'actor',
      'action',
      'origin',
      'changeId',
      'from',
      'to',
    ),
    component: lazyRouteComponent(() => import('./AuditPage'), 'AuditPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/audit/releases',
    validateSearch: textSearch('cluster', 'at', 'namespace', 'name'),
    component: lazyRouteComponent(() => import('./PastReleasesPage'), 'PastReleasesPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/audit/$id',
    component: lazyRouteComponent(() => import('./AuditEntryPage'), 'AuditEntryPage'),
  }),
] as const;
