import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { describePullRequest } from './description.js';
import type { Summary } from './summary.js';

function summary(text: string, name = 'web'): Summary {
  const subject = { cluster: 'dev', kind: 'Release', namespace: 'shop', name };
  const documents = { before: `${text}\na: 1\n`, after: `${text}\na: 2\n${text}\n` };
  return {
    entry: { actor: { id: 'developer', name: `by ${text}` }, action: 'edit', message: text, ...subject, ...documents },
    findings: [{ severity: 'warning', message: text }],
    affected: [],
  };
}

it("keeps users' text inside code, and off the start of every line", () => {
  const piece = fc.constantFrom(
    '\n',
    '\r',
    '\r\n',
    '\u2028',
    '`',
    '```',
    '````',
    '~~~',
    ' ',
    '/merge',
    '@USER',
    '<b>USER',
    '# USER',
    'Slipway-Change: USER',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const each = summary(pieces.join(''));
      const { title, description } = describePullRequest([each], [each]);
      const prose = new MarkdownIt({ html: true }).render(description).replace(/<code[^]*?<\/code>/g, '');
      expect(prose).not.toMatch(/USER|merge/);
      expect(prose).toContain('Secret values are shown');
      expect(description).not.toMatch(/^\/merge/m);
      expect(title).toMatch(/^Release shop\/web on dev:.*$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it("stays within GitHub's limits, and says what it leaves out", () => {
  const many = Array.from({ length: 500 }, (_, index) => summary('long '.repeat(1000), `app-${index}`));
  const { title, description } = describePullRequest(many, many);
  expect([title.length <= 256, description.length <= 65_536]).toEqual([true, true]);
  expect(title).toMatch(/^500 documents on dev: long/);
  expect(description).toMatch(/no room here for \d+ more/);
});

it('keeps the diff and the warnings of a Context that thousands of Releases read', () => {
  const affected = Array.from({ length: 5000 }, (_, index) => `shop/app-${index}`);
  const notes = affected.map((name) => ({ severity: 'info' as const, message: `${name}: the preview is partial.` }));
  const each = { ...summary('Careful'), affected };
  each.findings.unshift(...notes);
  const { description } = describePullRequest([each], [each]);
  for (const part of ['+a: 2', 'acknowledged: Careful', '`shop/app-0`', 'and 4950 more', 'And 4951 more'])
    expect(description).toContain(part);
});
