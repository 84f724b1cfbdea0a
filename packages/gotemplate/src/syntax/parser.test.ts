import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failure, render } from '../../test/render.js';
import { damagedTemplates } from '../../test/template-samples.js';
import { TemplateError } from '../index.js';

test('any text either renders or fails with a place in that text', () => {
  const noise = fc.string({ unit: 'binary' }).map((text) => `{{${text}}}`);
  const property = fc.property(fc.oneof(damagedTemplates, noise), (text) => {
    let error;
    try {
      render(text);
      return;
    } catch (thrown) {
      error = thrown;
    }
    expect(error).toBeInstanceOf(TemplateError);
    expect(error.cause?.name ?? 'Error').toMatch(/^(Limit)?Error$/);
    const outermost = error.callers[0] ?? error;
    expect(text.split('\n')[outermost.line - 1].replace(/\r$/, '')).toBe(outermost.sourceLine);
  });
  fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: 5000 * Number(process.env.SCALE ?? 1) });
});

test.each([
  ['parentheses', `{{ ${'('.repeat(100_000)}1 }}`, 'nested more than 300 levels deep'],
  ['blocks', '{{ if 1 }}'.repeat(100_000), 'nested more than 300 levels deep'],
  ['commands', `{{ 1 ${'| not'.repeat(100_000)} }}`, 'more than 300 commands in one pipeline'],
])('endless %s are refused', (_, text, reason) => {
  expect(failure(text).reason).toBe(reason);
});

test('long chains of else if and of variables are not nesting', () => {
  expect(render(`{{ if 0 }}${'{{ else if 0 }}'.repeat(20_000)}{{ else }}last{{ end }}`)).toBe('last');
  expect(render(`{{ $a := 0 }}${'{{ $a := add1 $a }}'.repeat(20_000)}{{ $a }}`)).toBe('20000');
});
