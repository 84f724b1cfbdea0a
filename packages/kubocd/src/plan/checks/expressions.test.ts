import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codes, context, developer, moduleOf, object, plan } from '../../../test/plan-input.js';
import { escapeText, unreadableCharacter } from '../../editing/index.js';

const values = { domain: 'example.com', 'a-b': { c: 'd' }, db: { host: 'pg', password: 'hunter2-context' } };
const cluster = { objects: [context('team', values)] };
const spec = (parameters) => ({ contexts: [{ name: 'team' }], parameters });
const asDeveloper = (after, before, rest) =>
  codes({ after: spec(after), before: before && spec(before), cluster, actor: developer, ...rest });
const REFUSED = ['forbidden expression-forbidden'];

describe('in parameters', () => {
  test.each([
    'web.{{ .Context.domain }}',
    '{{ .Context.db.host | upper | trunc 5 }}',
    '{{ index .Context `a-b` `c` }}',
    '{{ printf `%s-%s` $.Release.metadata.name (lower .Context.domain) }}',
    '{{`{{`}} readFile "/etc/passwd" }}',
  ])('%s is allowed', (text) => {
    expect(asDeveloper({ text })).toEqual([]);
  });

  test.each([
    '{{ readFile `/var/run/token` }}',
    '{{ `x` | getHostByName }}',
    '{{ lower (readFile `x`) }}',
    '{{ .Context.db.password }}',
    '{{ .Context.db }}',
    '{{ (.Context.db).password }}',
    '{{ toYaml .Context }}',
    '{{ . }}',
    '{{ $ }}',
    '{{ index .Context `db` `password` }}',
    '{{ index .Context `db` (print `pass` `word`) }}',
    '{{ `password` | index .Context.db }}',
    '{{ .Context.later.token }}',
    '{{ .Release.status.context }}',
    '{{ .ImageRedirector }}',
    '{{ with .Context.db }}{{ .password }}{{ end }}',
    '{{ $x := 1 }}',
  ])('%s is refused, and never run', (text) => {
    const { findings, after } = plan({ after: spec({ text }), cluster, actor: developer });
    expect(findings).toMatchObject([
      { code: 'expression-forbidden', forbidden: true, field: ['spec', 'parameters', 'text'] },
    ]);
    expect(after.preview).toBeUndefined();
  });

  test('a platform engineer is free', () => {
    expect(codes({ after: spec({ text: '{{ .Context.db.password }}' }), cluster })).toEqual([]);
  });

  test('the whole JSON text is judged: keys, and an action that spans two fields', () => {
    expect(asDeveloper({ '{{ readFile `x` }}': 1 })).toEqual(REFUSED);
    expect(asDeveloper({ a: '{{ readFile (trunc 0 `', b: '`) }}' })).toEqual(REFUSED);
    const innocent = { b: '{{ ` }}{{ readFile `x` }}{{ ` }}' };
    expect(asDeveloper({ a: '{{ `', b: '` }}{{ readFile `x` }}' }, innocent)).toEqual(REFUSED);
  });

  test('an expression that stays in its field passes; a copy or a move does not', () => {
    const before = { password: '{{ .Context.db.password }}', size: 'small' };
    expect(asDeveloper({ ...before, size: 'large' }, before)).toEqual([]);
    expect(asDeveloper({ ...before, size: before.password }, before)).toEqual(REFUSED);
    expect(asDeveloper({ size: before.password }, before)).toEqual(REFUSED);
  });

  test('a template string can be edited around its expressions', () => {
    const before = 'size: small\n{{- with .Context.db }}\ndb:\n  password: {{ .password }}\n{{- end }}\n';
    expect(asDeveloper(before.replace('small', 'large'), before)).toEqual([]);
    expect(asDeveloper(before.replace('\ndb:', '\nannotations:'), before)).toEqual(REFUSED);
    expect(asDeveloper(before.replace('\ndb:', '\nleak: {{ .password }}\ndb:'), before)).toEqual(REFUSED);
    expect(asDeveloper(before.replace('.password }}', '.password\n | readFile }}'), before)).toEqual(REFUSED);
  });

  test("an expression's quotes cannot make new parameters", () => {
    const text = '{{ printf `a%c,%cadmin%c:%cyes` 34 34 34 34 }}';
    expect(asDeveloper({ text })).toEqual(['error injection']);
  });

  test("where Flux fills in variables, a developer adds none: they could spell an expression, or read Flux's Secrets", () => {
    const filled = { fluxFillsVariables: true };
    const spelled = { text: '{${NONE:=}{ readFile `x` }}' };
    expect(asDeveloper(spelled, undefined, filled)).toEqual(REFUSED);
    expect(asDeveloper({ text: '${REGION}', copy: '${REGION}' }, { text: '${REGION}' }, filled)).toEqual(REFUSED);
    expect(asDeveloper({ text: '${REGION}', home: '$${HOME}' }, { text: '${REGION}' }, filled)).toEqual([]);
    expect(asDeveloper({ text: '${HOME}' })).toEqual([]);
  });

  test('any typed text, once escaped, passes and arrives whole', () => {
    const pieces = fc.constantFrom(
      '{{',
      '}}',
      '{',
      '`',
      '"',
      "'",
      '\n',
      ': ',
      ' #',
      '\\',
      '*a',
      '- ',
      ',',
      'no',
      '1.10',
      'é',
      'readFile x',
    );
    const texts = fc.array(pieces, { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
    fc.assert(
      fc.property(texts, (text) => {
        fc.pre(!unreadableCharacter(text));
        const { findings, after } = plan({ after: { parameters: { text: escapeText(text) } }, actor: developer });
        expect(findings).toEqual([]);
        expect(after.preview.modules[0].manifests[0].object.data.text).toBe(text);
      }),
      { seed: 4, numRuns: 150 },
    );
  });
});

describe('in text that reaches tpl', () => {
  const chart = {
    'values.yaml': "own: '{{ .Chart.Name }}'\non_: true\n",
    'templates/map.yaml': object(
      'ConfigMap',
      '{{ tpl .Values.own . }}',
      `data:
  plain: {{ toJson .Values.plain }}
  run: {{ if .Values.on_ }}{{ tpl (print (.Values.run | default "") (.Values.more | default "")) . | toJson }}{{ end }}`,
    ),
  };
  const using = moduleOf({ chart });
  const lookup = escapeText('{{ (lookup "v1" "Secret" "kube-system" "x").data }}');

  test('braces that the chart does not run are just text', () => {
    expect(asDeveloper({ plain: lookup }, undefined, { using })).toEqual([]);
  });

  test.each([
    [{ run: lookup }],
    [{ run: escapeText('{{ .Values | toJson }}') }],
    [{ run: escapeText('{{ .Chart.Name }}') }],
    [{ run: 'a{', more: '{ .Values.plain }}' }],
  ])('%j is refused', (parameters) => {
    expect(asDeveloper(parameters, undefined, { using })).toEqual(REFUSED);
  });

  test('.Release may be read, and the user is told that the text is run', () => {
    const run = escapeText('{{ .Release.Name | upper }}');
    expect(asDeveloper({ run }, undefined, { using })).toEqual(['info text-evaluated']);
  });

  test('what ran before passes, but not what was only waiting to be switched on', () => {
    const run = escapeText('{{ .Values.plain }}');
    expect(asDeveloper({ run, plain: 'green' }, { run, plain: 'blue' }, { using })).toEqual([]);
    expect(asDeveloper({ run }, { run, on_: false }, { using })).toEqual(REFUSED);
  });

  test('a refused text cannot carry a secret out in an error', () => {
    const leaky = moduleOf({ chart, values: 'run: {{ toJson .Parameters.run }}\nhidden: {{ .Context.db.password }}' });
    const run = escapeText('{{ fail (b64enc .Values.hidden) }}');
    const result = plan({ after: spec({ run }), cluster, actor: developer, using: leaky });
    expect(result.findings.map(({ code }) => code)).toEqual(['expression-forbidden']);
    expect(JSON.stringify(result)).not.toContain(btoa('hunter2-context'));
  });
});
