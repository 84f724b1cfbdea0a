import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffRows } from './diff-rows';

test('a diff holds both texts, line for line', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c: 1', ''), { maxLength: 12 });
  const textOf = (list: string[]) => list.map((line) => `${line}\n`).join('');
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      fc.pre(textOf(before) !== textOf(after));
      const rows = diffRows(textOf(before), textOf(after), Infinity);
      expect(rows.filter(({ kind }) => kind !== 'added').map(({ text }) => text)).toEqual(before);
      expect(rows.filter(({ kind }) => kind !== 'removed').map(({ text }) => text)).toEqual(after);
    }),
    { seed: 2027 },
  );
});

test('unchanged lines fold, and line endings are no difference', () => {
  const text = 'a\nb\nc\nd\ntag: 1.0.0\n';
  expect(diffRows(text, text.replaceAll('\n', '\r\n').trimEnd(), 1)).toEqual([]);
  expect(diffRows(text, text.replace('1.0.0', '1.2.0'), 1)).toMatchObject([
    { kind: 'gap', text: '3 unchanged lines' },
    { kind: 'same', text: 'd' },
    { kind: 'removed', oldLine: 5, emphasis: [7, 8] },
    { kind: 'added', newLine: 5, emphasis: [7, 8] },
  ]);
});
