import { createRoute, createRouter, Navigate } from '@tanstack/react-router';
import { createElement } from 'react';
import { accessRoutes } from './access/routes';
import { queryString } from './api/client';
import { auditRoutes } from './audit/routes';
import { catalogRoutes } from './catalog/routes';
import { clusterRoutes } from './clusters/routes';
import { connectionRoutes } from './connections/routes';
import { contextRoutes } from './contexts/routes';
import { dayTwoRoutes } from './day-two/routes';
import { editorRoutes } from './editor/routes';
import { matrixRoutes } from './matrix/routes';
import { ErrorState, Loading } from './page/states';
import { releaseRoutes } from './releases/routes';
import { NotFound } from './shell/NotFound';
import { rootRoute } from './shell/root-route';

const homeRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/',
  component: () => createElement(Navigate, { to: '/catalog', replace: true }),
});

export const router = createRouter({
  routeTree: rootRoute.addChildren([
    homeRoute,
    ...catalogRoutes,
    ...editorRoutes,
    ...releaseRoutes,
    ...dayTwoRoutes,
    ...matrixRoutes,
    ...contextRoutes,
    ...clusterRoutes,
    ...connectionRoutes,
    ...auditRoutes,
    ...accessRoutes,
  ]),
  // The router's own format is JSON, which would turn the tag 1.10 into the number 1.1.
  parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
  stringifySearch: queryString,
  defaultPreload: 'intent',
  defaultPendingComponent: Loading,
  defaultErrorComponent: ErrorState,
  defaultNotFoundComponent: NotFound,
  scrollRestoration: true,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
