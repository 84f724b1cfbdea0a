import { expect, test } from 'vitest';
import { named } from './where.js';

test('a condition names exactly its objects, in few shapes whatever their number', () => {
  const lengths = new Set<number>();
  for (let count = 0; count <= 250; count++) {
    const refs = Array.from({ length: count }, (_, at) => ({ namespace: `team-${at}`, name: `app-${at}` }));
    const { OR } = named(refs);
    const matched = OR.map(({ namespace, name }) => `${namespace}/${String(name.in)}`);
    expect(new Set(matched)).toEqual(new Set(refs.map(({ namespace, name }) => `${namespace}/${name}`)));
    lengths.add(OR.length);
  }
  expect(lengths.size).toBe(10);
});
