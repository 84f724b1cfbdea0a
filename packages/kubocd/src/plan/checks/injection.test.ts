import { expect, test } from 'vitest';
import { codes, developer, moduleOf, object, plan } from '../../../test/plan-input.js';

const inValues = (values, text, fields) =>
  codes({
    after: { parameters: { text } },
    using: moduleOf({ values: values.replaceAll('TEXT', '.Parameters.text') }, fields),
    actor: developer,
  });
const inChart = (data, text) => {
  const chart = object('ConfigMap', 'x', data.replaceAll('TEXT', '.Values.text'));
  return codes({ after: { parameters: { text } }, using: moduleOf({ chart }), actor: developer });
};

test.each([
  ['a key added', 'host: {{ TEXT }}', 'web\nimage: other'],
  ['a key replaced', 'image: nginx\nhost: {{ TEXT }}', 'web\nimage: other'],
  ['a key removed', 'image: nginx\nhost: {{ TEXT }}', 'web\nimage: null'],
  ['the rest dropped', 'host: {{ TEXT }}\nsafe: true', 'web\n---'],
  ['out of double quotes', 'host: "{{ TEXT }}"', 'web"\nimage: "other'],
  ['out of single quotes, on one line', "a: { host: '{{ TEXT }}' }", "web', image: 'other"],
  ['out of a flow map', 'a: { host: {{ TEXT }} }', 'web, privileged: true'],
  ['out of a block', 'file: |\n  {{ TEXT }}', 'a\nimage: other'],
  ['out of a comment', 'image: nginx\n# for {{ TEXT }}\n', 'a\nimage: other'],
  ['through a function', 'image: nginx\nhost: {{ lower TEXT }}', 'WEB\nIMAGE: OTHER'],
  ['by a Unicode line break', 'host: {{ TEXT }}', 'web\u2028image: other'],
  ['with the key in escapes', 'image: nginx\nhost: {{ TEXT }}', 'web\n"\\x69mage": other'],
  ['a list item', 'args:\n- {{ TEXT }}', 'a\n- --insecure'],
  ['a map in its place', 'context: {{ TEXT }}', '{privileged: true}'],
  ['text that is a map itself', 'args:\n- {{ TEXT }}', 'a: b\nimage: other'],
  ['an alias', 'a: &hidden something-long\nhost: {{ TEXT }}', '*hidden'],
  ['an anchor', 'a: &image nginx\nhost: {{ TEXT }}\nimage: *image', '&image other'],
])('%s is an error', (_, values, text) => {
  expect(inValues(values, text)).toEqual(['error injection']);
});

test('so is a key in specPatch, in the roles or in a manifest, and a new object', () => {
  const after = { parameters: { text: '3\nserviceAccountName: admin' } };
  const using = moduleOf({ specPatch: 'maxHistory: 3\nreleaseName: x{{ .Parameters.text }}' });
  expect(codes({ after, using })).toEqual(['error injection']);
  const roles = moduleOf({}, { roles: '- db-{{ .Parameters.text }}' });
  expect(codes({ after: { parameters: { text: 'a\n- ingress' } }, using: roles })).toEqual(['error injection']);
  expect(inChart('data:\n  a: {{ TEXT }}', 'a\n  b: c')).toEqual(['error injection']);
  expect(inChart('data:\n  a: {{ TEXT }}', `a\n---\n${object('Secret', 'y1')}`)).toEqual(['error injection']);
});

test("a map's keys and the description are the user's text too", () => {
  const using = moduleOf({
    values: 'env:\n{{- range $k, $v := .Parameters.env }}\n  {{ $k }}: {{ quote $v }}\n{{- end }}',
  });
  expect(codes({ after: { parameters: { env: { 'a: b\nimage': 'other' } } }, using })).toEqual(['error injection']);
  const described = moduleOf({ values: 'note: {{ .Release.spec.description }}' });
  expect(codes({ after: { description: 'a\nimage: other' }, using: described })).toEqual(['error injection']);
});

test('the one text at fault is named among many harmless ones', () => {
  const parameters = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((key) => [`k${key}`, `${key}: "x", y\n`]));
  const using = moduleOf({ values: 'all: {{ toJson .Parameters }}\nhost: {{ .Parameters.host }}' });
  const { findings } = plan({ after: { parameters: { ...parameters, host: 'web\nimage: other' } }, using });
  expect(findings).toMatchObject([{ code: 'injection', field: ['spec', 'parameters', 'host'] }]);
});

test.each([
  ['a #b', 'text-cut'],
  ['#b', 'text-cut'],
  ['"quoted"', 'text-cut'],
  ['one\n two', 'text-cut'],
  ['NO', 'text-retyped'],
  ['1.10', 'text-retyped'],
  ['0644', 'text-retyped'],
  ['[a, b]', 'text-retyped'],
])('%j pasted bare is a warning, and nothing once quoted', (text, code) => {
  expect(inValues('host: {{ TEXT }}\nsum: {{ sha256sum TEXT | quote }}', text)).toEqual([`warning ${code}`]);
  expect(inValues('host: {{ quote TEXT }}', text)).toEqual([]);
});

test.each([
  ['an image', 'image: {{ TEXT }}\ntag: {{ splitList ":" TEXT | last | quote }}', 'nginx:1.27'],
  ['an apostrophe and a comma', 'title: {{ TEXT }}', "it's here, now"],
  ['a schedule', 'schedule: "{{ TEXT }}"', '*/5 * * * *'],
  [
    'an indented file with its checksum',
    'file: |\n  {{- TEXT | nindent 2 }}\nsum: {{ b64enc TEXT }}',
    'a: "b"\n# c\nfile: d\n',
  ],
  ['JSON in a string', 'file: {{ dict "a" TEXT | toJson | quote }}', 'say "hi"\n'],
  ['a quantity', 'cpu: {{ TEXT }}', '0.5'],
  ['a switch', '{{ if eq TEXT "true" }}a: 1{{ end }}', 'true'],
  [
    'a list split at commas',
    'hosts:\n{{- range splitList "," TEXT }}\n- name: {{ trim . }}\n{{- end }}',
    'a.example, b.example',
  ],
  [
    'a list split at lines',
    'hosts:\n{{- range splitList "\\n" TEXT }}\n- name: {{ quote . }}\n{{- end }}',
    'a.example\nb.example',
  ],
  ['YAML under a key', 'resources:\n  {{- TEXT | nindent 2 }}', 'limits:\n  cpu: 1\nnote: "a: b"'],
  ['YAML among other keys', 'labels:\n  team: a\n  {{- TEXT | nindent 2 }}', 'x1: b\nx2: c'],
  ['a YAML list', 'tolerations:\n  {{- TEXT | nindent 2 }}', '- key: a\n- key: b'],
  ['fromYaml', 'extra: {{ fromYaml TEXT | toJson }}', 'a:\n  b: c'],
  ['one key of fromYaml', 'extra: {{ (fromYaml TEXT).a | toJson }}', 'a:\n  b: c'],
  ['mustFromJson', 'extra: {{ mustFromJson TEXT | toJson }}', '{"a": {"b": "c"}}'],
])('%s is no injection', (_, values, text) => {
  expect(inValues(values, text)).toEqual([]);
});

test('a chart may read a text as YAML, and a schema may say that one is', () => {
  expect(inChart('data:\n  {{- TEXT | nindent 2 }}', 'a: b\nc: d')).toEqual([]);
  expect(inChart('data: {{ fromYaml TEXT | toJson }}', 'a: b')).toEqual([]);
  const parameters = { properties: { text: { type: 'string', default: '{}' } } };
  expect(inValues('labels: {{ TEXT }}', '{team: a}', { parameters })).toEqual([]);
  expect(inValues('labels: {{ TEXT }}', '{team: a}\nimage: other', { parameters })).toEqual(['error injection']);
});

test('a text inside deliberate YAML must stay text in the chart', () => {
  const using = moduleOf({
    values: 'extra: {{ fromYaml .Parameters.text | toJson }}',
    chart: object('ConfigMap', 'x', 'data:\n  a: {{ .Values.extra.a }}'),
  });
  expect(codes({ after: { parameters: { text: 'a: "x\\nimmutable: true"' } }, using })).toEqual(['error injection']);
});
