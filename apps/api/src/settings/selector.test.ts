import { expect, test } from 'vitest';
import { parseSelector } from './selector.js';

const labels = { env: 'prod', region: 'europe' };

test.each([
  ['', true],
  ['env=prod', true],
  ['env == prod , region != asia', true],
  ['env=prod,region!=europe', false],
  ['tier!=gold', true],
  ['region in (asia, europe),env notin (dev,test)', true],
  ['region notin (europe)', false],
  ['env,!legacy', true],
  ['constructor', false],
  ['tier=', false],
])('"%s" is %s of a production cluster in Europe', (selector, matches) => {
  expect(parseSelector(selector)(labels)).toBe(matches);
});

test.each(['env=prod,', 'env in prod', 'env=a b', '=prod'])('"%s" is refused', (selector) => {
  expect(() => parseSelector(selector)).toThrow('is not a selector term');
});
