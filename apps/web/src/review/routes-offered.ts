import type { Cluster, Route } from '@slipway/contracts';

export const routeWords: Record<Route, { name: string; action: string; help: string }> = {
  commit: { name: 'Commit', action: 'Commit', help: 'Straight to the cluster’s branch, with you as the author.' },
  'pull-request': { name: 'Pull request', action: 'Open pull request', help: 'Nothing changes until it is merged.' },
  apply: { name: 'Apply', action: 'Apply', help: 'To the cluster’s API server, after a dry run.' },
};

/** The routes that every one of the clusters allows the caller. */
export function routesOffered(clusters: Cluster[]): { route: Route; isBreakGlass: boolean }[] {
  const [first] = clusters;
  return [...new Set([...(first?.delivery ?? []), ...(first?.breakGlass ?? [])])]
    .filter((route) =>
      clusters.every(({ delivery, breakGlass }) => delivery.includes(route) || breakGlass.includes(route)),
    )
    .map((route) => ({ route, isBreakGlass: clusters.some(({ delivery }) => !delivery.includes(route)) }));
}
