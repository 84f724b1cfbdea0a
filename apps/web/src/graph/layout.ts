import { graphlib, layout } from '@dagrejs/dagre';
import type { Graph, GraphRelease, GraphRole } from '@slipway/contracts';

interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are those of the middle. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Drawing {
  width: number;
  height: number;
  releases: { release: GraphRelease; box: Box }[];
  roles: { role: GraphRole; box: Box }[];
  /** Each leads from a provider to its role, or from a role to a Release that needs it. */
  arrows: { path: string; isBlocking: boolean }[];
}

const releaseSize = { width: 176, height: 52 };

function roleSize(name: string): Pick<Box, 'width' | 'height'> {
  return { width: Math.min(Math.max(150, name.length * 7 + 28), 260), height: 44 };
}

/** Left to right in bootstrap order. */
export function draw({ releases, roles }: Graph): Drawing {
  const graph = new graphlib.Graph();
  graph.setGraph({ rankdir: 'LR', ranksep: 48, nodesep: 14, edgesep: 8, marginx: 16, marginy: 16 });
  const held = new Set(roles.filter(({ blocks }) => blocks > 0).map(({ name }) => name));
  for (const { name } of roles) graph.setNode(`role ${name}`, roleSize(name));
  for (const [at, { roles: provided, dependencies, state }] of releases.entries()) {
    const id = `release ${at}`;
    graph.setNode(id, { ...releaseSize });
    for (const role of provided) graph.setEdge(id, `role ${role}`, { isBlocking: held.has(role) });
    for (const role of dependencies)
      graph.setEdge(`role ${role}`, id, { isBlocking: held.has(role) && state !== 'ready' });
  }
  layout(graph);

  const { width = 0, height = 0 } = graph.graph() as Partial<Box>;
  return {
    width,
    height,
    releases: releases.map((release, at) => ({ release, box: graph.node(`release ${at}`) as Box })),
    roles: roles.map((role) => ({ role, box: graph.node(`role ${role.name}`) as Box })),
    arrows: graph.edges().map((edge) => {
      const { points, isBlocking } = graph.edge(edge) as { points: Point[]; isBlocking: boolean };
      const [from, to] = [graph.node(edge.v) as Box, graph.node(edge.w) as Box];
      const side = from.x < to.x ? 1 : -1;
      const start = { x: from.x + (side * from.width) / 2, y: from.y };
      const end = { x: to.x - (side * to.width) / 2, y: to.y };
      // A lone point between two neighbours only adds a bend.
      return { isBlocking, path: curveThrough([start, ...(points.length > 3 ? points.slice(1, -1) : []), end]) };
    }),
  };
}

function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, at) => {
      const last = points[at - 1];
      return last ? `C${(last.x + x) / 2},${last.y} ${(last.x + x) / 2},${y} ${x},${y}` : `M${x},${y}`;
    })
    .join(' ');
}
