import { packPackage } from '@slipway/artifact';
import { loadPackage } from '@slipway/kubocd';
import { writePackage } from '@slipway/testbed/package-folder';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { afterAll, expect, test } from 'vitest';
import { compare } from './comparison.js';
import { factsOf, fixedNames } from './facts.js';

const folder = scratchFolder('facts');
afterAll(() => removeFolder(folder));

async function facts(parameters: object, files: Record<string, string> = {}) {
  const { artifact } = await packPackage(
    writePackage(folder, { name: 'web', tag: '1', schema: { parameters } }, files),
  );
  return factsOf(loadPackage(artifact.blobs[1]!.bytes));
}

const crd = (name: string, version: string) =>
  `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata:\n  name: ${name}\nspec:\n  versions:\n    - name: ${version}\n`;

test('names what differs in parameters, defaults, charts and CRDs', async () => {
  const before = await facts(
    { properties: { replicas: { type: 'integer', default: 1 }, old: { type: 'string' }, same: { type: 'string' } } },
    {
      'crds/a.yaml': crd('as.example.com', 'v1'),
      'templates/b.yaml': `{{- if true }}\n${crd('bs.example.com', 'v1')}{{- end }}`,
    },
  );
  const after = await facts(
    {
      properties: {
        replicas: { type: 'integer', default: 2 },
        host: { type: 'string', required: true },
        same: { type: 'string' },
      },
    },
    { 'crds/a.yaml': crd('as.example.com', 'v2'), 'Chart.yaml': 'apiVersion: v2\nname: web\nversion: 2.0.0\n' },
  );
  expect(compare(before.reference, after.reference)).toMatchObject([
    { subject: 'parameter', name: 'host', change: 'added', caution: 'It has to be set now.' },
    { subject: 'parameter', name: 'old', change: 'removed' },
    { subject: 'default', name: 'replicas', before: '1', after: '2' },
    { subject: 'chart', name: 'main', before: 'web 1.0.0', after: 'web 2.0.0', caution: null },
    { subject: 'crd', name: 'as.example.com', change: 'changed', caution: expect.stringContaining('skips crds/') },
    { subject: 'crd', name: 'bs.example.com', change: 'removed', caution: expect.stringContaining('Helm deletes it') },
  ]);
  expect(compare(after.reference, after.reference)).toEqual([]);
});

test('lists only defaults that apply, and ends at a schema that holds itself', async () => {
  const { reference } = await facts({
    $schema: 'http://json-schema.org/draft-07/schema#',
    type: 'object',
    properties: {
      child: { $ref: '#' },
      ports: {
        type: 'array',
        default: [{ number: 1 }],
        items: { type: 'object', properties: { number: { type: 'integer', default: 80 } } },
      },
    },
  });
  expect(reference.parameters.map((field) => [field.path, field.type, field.default])).toEqual([
    ['child', 'object', undefined],
    ['ports', 'list of object', undefined],
    ['ports.*.number', 'integer', undefined],
  ]);
});

test('takes only an image for an icon', async () => {
  const chart = (icon: string) => ({ 'Chart.yaml': `apiVersion: v2\nname: web\nversion: 1.0.0\nicon: "${icon}"\n` });
  const iconOf = async (icon: string) => (await facts({}, chart(icon))).fromChart;
  expect(await iconOf('data:text/html;base64,PGI+')).toMatchObject({ icon: undefined, iconAddress: undefined });
  expect(await iconOf('https://example.com/a.png')).toMatchObject({
    icon: undefined,
    iconAddress: 'https://example.com/a.png',
  });
});

test.each([
  [['ingress', '{{ .Parameters.role }}', 'db-{{ .Release.metadata.name }}'], ['ingress']],
  ['{{- if .Parameters.tls }}\n- cert-manager\n{{- else }}\n[]\n{{- end }}', ['cert-manager']],
  ['[a, "b"]', ['a', 'b']],
])('finds the fixed roles in %j', (template, names) => {
  expect(fixedNames(template)).toEqual(names);
});
