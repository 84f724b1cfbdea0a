import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLater, isStable, oldestFirst } from './version-order.js';

const ordered = [
  'latest',
  'main',
  '0.9.0',
  '0.9.0-p9',
  '0.9.0-p10',
  '0.10.0_b7',
  '0.10.0_b10',
  '1.0.0-rc.2-p01',
  '1.0.0-rc.10',
  '1.0.0-p01',
  'v1.0.1',
  '1.2-p03',
  '2',
  '2024.01.15',
];

test('orders tags as versions, from any order', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(ordered), (tags) => {
      expect(oldestFirst(tags)).toEqual(ordered.filter((tag) => tags.includes(tag)));
    }),
    { seed: 7 },
  );
});

test('of any two tags, exactly one is later', () => {
  const tag = fc.stringMatching(/^[0-2v][0-2.pa_-]{0,9}$/);
  fc.assert(
    fc.property(tag, tag, (a, b) => {
      expect(Number(isLater(a, b)) + Number(isLater(b, a))).toBe(a === b ? 0 : 1);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('a packaging revision is stable; a pre-release and a word are not', () => {
  expect(['6.7.1-p02', '1.0.0-rc.1-p01', 'latest'].map(isStable)).toEqual([true, false, false]);
});
