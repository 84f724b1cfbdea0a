import { expect, test } from 'vitest';
import { buildGraph, type Member } from './build-graph.js';

const member = (name: string, roles: string[], dependencies: string[], more: Partial<Member> = {}): Member => ({
  namespace: 'shop',
  name,
  state: 'waiting',
  roles,
  dependencies,
  visible: true,
  ...more,
});
const steps = (members: Member[], clusterRoles: string[] = []) =>
  Object.fromEntries(buildGraph(members, clusterRoles).releases.map(({ name, step }) => [name, step]));

test('a Release follows the last role that it needs, and a role its first provider', () => {
  const members = [
    member('app', [], ['db', 'dns']),
    member('late-dns', ['dns'], ['db']),
    member('db', ['db'], ['dns']),
    member('dns', ['dns'], []),
  ];
  expect(steps(members)).toEqual({ dns: 1, db: 2, app: 3, 'late-dns': 3 });
});

test('a cycle and what follows it have no step, unless a cluster role breaks it', () => {
  const members = [member('a', ['a'], ['b']), member('b', ['b'], ['a']), member('c', [], ['b'])];
  expect(steps(members)).toEqual({ a: null, b: null, c: null });
  expect(steps(members, ['b'])).toEqual({ a: 1, b: 2, c: 1 });
});

test('a hidden provider counts, and is not named', () => {
  const graph = buildGraph([member('secret', ['db'], ['other'], { visible: false }), member('app', [], ['db'])], []);
  expect(graph).toMatchObject({
    releases: [{ name: 'app', step: 2 }],
    roles: [{ name: 'db', state: 'blocked', blocks: 1 }],
  });
});

test('many alike Releases are one box, and past the limit the READY ones are left out', () => {
  const many = (count: number, make: (at: number) => Member) => Array.from({ length: count }, (_, at) => make(at));
  const graph = buildGraph(
    [
      ...many(200, (at) => member(`db-${at}`, [`db-${at}`], [], { state: 'ready' })),
      ...many(900, (at) => member(`app-${at}`, [], ['ingress'])),
    ],
    [],
  );
  expect(graph.releases.filter(({ state }) => state === 'waiting')).toMatchObject([{ more: 899 }]);
  expect(graph.omitted).toBe(51);
});
