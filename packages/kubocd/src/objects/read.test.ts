import { expect, test } from 'vitest';
import { config, context, failureOf } from '../../test/render-input.js';
import { parseRelease, readSettings, targetNamespaceOf } from './read.js';

const text = `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: web
spec:
  package:
    repository: registry.example.com/packages/app
    tag: 1.0.0
`;

test('a Release keeps unknown fields, drops null ones and is in default', () => {
  const release = parseRelease(`${text}  later: { a: 1 }\n  contexts:\n`);
  expect(release.spec).toEqual({ package: expect.anything(), later: { a: 1 } });
  expect(targetNamespaceOf(release)).toBe('default');
});

test('a file as Windows saves it reads the same', () => {
  expect(parseRelease(`\ufeff---\n# é\n${text}---\n`.replaceAll('\n', '\r\n'))).toEqual(parseRelease(text));
});

test.each([
  [text.replace('1.0.0', '1.10'), 'spec.package.tag must be text, but is a number. Put it in quotes.', 8],
  [text.replace('    tag: 1.0.0\n', ''), 'spec.package.tag is required.', 6],
  [text.replace('Release', 'Context'), 'kind must be Release.', 2],
  [`${text}    interval: 1d\n`, 'spec.package.interval must be a duration such as 5m, in the units ms, s, m, h.', 9],
  [
    `${text}    timeout: 99999999999m\n`,
    'spec.package.timeout must be a duration such as 5m, in the units ms, s, m.',
    9,
  ],
  [`${text}  contexts: [base]\n`, 'spec.contexts[0] must be a map, but is text.', 9],
  [
    `${text} suspended: true\n`,
    'This is not valid YAML: line 9, column 2: bad indentation, or text that needs quotes.',
    9,
  ],
  [`${text}---\na: 1\n`, 'A second document starts at line 10. Give only one.', undefined],
  ['# nothing', 'The document must be a map, but is empty.', undefined],
])('a faulty Release is refused %#', (faulty, message, line) => {
  const failure = failureOf(() => parseRelease(faulty));
  expect([failure.stage, failure.message, failure.place?.line]).toEqual(['release', message, line]);
});

test('settings are picked out of any objects, and a faulty one is named', () => {
  const kubeconfig = { apiVersion: 'v1', kind: 'Config' };
  const settings = readSettings([null, kubeconfig, context('a', { n: 1 }), config({}), context('a', { n: 2 })]);
  expect(settings).toMatchObject({ configs: [{ kind: 'Config' }], contexts: [{ spec: { context: { n: 2 } } }] });
  expect(() => readSettings([{ ...config({}), kind: 'config' }])).toThrow('Config main: kind must be Config.');
  expect(failureOf(() => readSettings([context('a', [])]))).toEqual({
    stage: 'context',
    message: 'Context a: spec.context must be a map, but is a list.',
  });
});
