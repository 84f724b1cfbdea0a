import type { Cluster, Route } from '@slipway/contracts';
import { routeNames } from './badges';

export function isReadOnly({ delivery, breakGlass }: Pick<Cluster, 'delivery' | 'breakGlass'>): boolean {
  return delivery.length + breakGlass.length === 0;
}

export function listRoutes(routes: Route[]): string {
  return routes.map((route) => routeNames[route]).join(', ');
}
