import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { textSearch } from '../page/search';
import { rootRoute } from '../shell/root-route';

export const editorRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/releases/new',
    validateSearch: textSearch('repository', 'tag', 'cluster', 'namespace', 'step'),
    component: lazyRouteComponent(() => import('./NewReleasePage'), 'NewReleasePage'),
  }),
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/releases/$cluster/$namespace/$name/edit',
    validateSearch: textSearch('tag', 'step'),
    component: lazyRouteComponent(() => import('./EditReleasePage'), 'EditReleasePage'),
  }),
] as const;
