import { expect, test } from 'vitest';
import { patternAdvice } from './pattern-advice';

const host = '^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$';
const memory = '^[0-9]+(Mi|Gi)$';

test.each([
  [host, 'gift cards', 'This cannot have a space there.'],
  [host, 'gift_cards-2', 'This cannot have “_” there.'],
  [host, 'gift-cards-', 'This cannot end with “-”.'],
  [host, ' gift-cards', 'This cannot start with a space.'],
  [host, 'GiftCards', 'Write this in lower case.'],
  [host, 'Gift Cards', 'Write this in lower case. It also cannot have a space there.'],
  [memory, '512MB', 'This is not in the expected form, which is like “128Mi”.'],
  [host, 'a'.repeat(64), undefined],
  [memory, '1Gi', undefined],
])('%s refuses %j: %s', (pattern, text, advice) => {
  expect(patternAdvice(pattern, text, [undefined, 'Enter a size', '128Mi'])).toBe(advice);
});
