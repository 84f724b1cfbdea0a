import { createRoute, lazyRouteComponent } from '@tanstack/react-router';
import { rootRoute } from '../shell/root-route';

export const connectionRoutes = [
  createRoute({
    getParentRoute: () => rootRoute,
    path: '/connections',
    component: lazyRouteComponent(() => import('./ConnectionsPage'), 'ConnectionsPage'),
  }),
] as const;
