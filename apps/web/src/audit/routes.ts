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
      'changeId',
      'from',
      'to',
    ),
    component: lazyRouteComponent(() => import('./AuditPage'), 'AuditPage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/audit/$id',
    component: lazyRouteComponent(() => import('./AuditEntryPage'), 'AuditEntryPage'),
  }),
] as const;
