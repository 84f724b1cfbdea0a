import { expect, test } from 'vitest';
import { readCurationFile } from './curation-file.js';

const clean = `packages:
  example.com/packages/webapp:
    owner: Équipe Zürich
    notes: |
      One
      Two
`;

test.each([
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['CR alone', clean.replaceAll('\n', '\r')],
  ['a byte-order mark', `\uFEFF${clean}`],
  ['comments and empty documents', `# ours\n---\n---\n${clean}---\n# end\n`],
  ['a key whose entries are commented out', `sources:\n#  - { kind: prefix }\n${clean}`],
])('reads a file with %s', (_name, text) => {
  expect(readCurationFile(text)).toEqual({
    sources: [],
    packages: { 'example.com/packages/webapp': { owner: 'Équipe Zürich', notes: 'One\nTwo\n' } },
  });
});

test.each([
  [`${clean}    onwer: me\n`.replaceAll('\n', '\r'), /line 7: .*"onwer"/],
  [`${clean}---\n${clean}`, /line 7: a second YAML document/],
  [`a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, /line 1: this is nested too deeply/],
  ['', /the file is empty/],
])('names the line and cause of fault %#', (text, message) => {
  expect(() => readCurationFile(text)).toThrow(message);
});
