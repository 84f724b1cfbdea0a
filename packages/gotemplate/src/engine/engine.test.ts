import { describe, expect, test } from 'vitest';
import { failure, functions, render } from '../../test/render.js';
import { byteList, fn, fromJson, parseTemplate, Run, Struct, TemplateSet, toJson, TypedDict } from '../index.js';

test.each([
  ['a {{- .text -}}\n b', 'awebb'],
  ['a {{/* note */}} b{{- /* }} */ -}} c', 'a  bc'],
  ['{{ .big }} {{ .ratio }} {{ .count }} {{ 20971520 }} {{ 1e6 }}', '2.097152e+07 0.25 3 20971520 1e+06'],
  ["{{ 0x1F }} {{ 017 }} {{ 1_000 }} {{ 'a' }} {{ 1+2i }}", '31 15 1000 97 (1+2i)'],
  ['{{ "\\u00e9\\xc3\\xa9\\t" }}{{ `\\n` }}', 'éé\t\\n'],
  ['{{ .list }} {{ .map.a }}', '[b a 1 <nil> [x] map[k:v]] map[x:1 y: z:<nil>]'],
  ['{{ .missing }} {{ .nothing }} {{ (.missing).a.b }}', '<no value> <no value> <no value>'],
  ['{{ if .zero }}a{{ else if .none }}b{{ else if .text }}c{{ else }}d{{ end }}', 'c'],
  ['{{ with .empty }}a{{ else with .map.a }}{{ .x }}{{ $.text }}{{ end }}', '1web'],
  ['{{ range $key, $value := .map.a }}{{ $key }}={{ $value }};{{ end }}', 'x=1;y=;z=<no value>;'],
  ['{{ $b := .map.c }}{{ range $a, $b }}{{ $a }}{{ end }}', '12'],
  ['{{ range .none }}a{{ else }}none{{ end }}', 'none'],
  ['{{ range 6 }}{{ if eq . 1 }}{{ continue }}{{ end }}{{ if eq . 4 }}{{ break }}{{ end }}{{ . }}{{ end }}', '023'],
  ['{{ $a := 1 }}{{ if true }}{{ $a = 2 }}{{ $a := 3 }}{{ end }}{{ $a }}', '2'],
  ['{{ and .no (fail "unreached") }} {{ or .empty .text (fail "unreached") }}', 'false web'],
  ['{{ set .blank "a" 1 | len | list .blank.a }}', '[1 1]'],
  ['{{ define "a" }}<{{ . }}>{{ end }}{{ template "a" 1 }}{{ include "a" 2 | quote }}', '<1>"<2>"'],
  ['{{ block "a" .text }}[{{ . }}]{{ end }}', '[web]'],
  ['{{ index .map "c" 1 }} {{ index .map "x" }} {{ substr 1 3 "héllo" }} {{ len "é" }}', '2 <no value> é 2'],
  ['{{ eq 1 (int64 1) }} {{ lt "é" "😀" }} {{ eq .missing 1 }} {{ eq 2 1 2 }}', 'true true false true'],
  ['{{ html "<a&\'>" }} {{ js "<\'=" }} {{ urlquery "a b/é" }}', "&lt;a&amp;&#39;&gt; \\u003C\\'\\u003D a+b%2F%C3%A9"],
])('%s gives %s', (text, expected) => {
  expect(render(text)).toBe(expected);
});

test.each([
  ['{{ .missing.a }}', 'nil pointer evaluating interface {}.a'],
  ['{{ .text.a }}', "can't evaluate field a in type interface {}"],
  ['{{ eq .count 3 }}', 'incompatible types for comparison: float64 and int'],
  ['{{ indent .count "a" }}', 'wrong type for value; expected int; got float64'],
  ['{{ upper .missing }}', 'wrong type for value; expected string; got interface {}'],
  ['{{ .missing | upper }}', 'invalid value; expected string'],
  ['{{ upper 1 }}', 'expected string; found 1'],
  ['{{ upper }}', 'wrong number of args for upper: want 1 got 0'],
  ['{{ .text 1 }}', 'text is not a method but has arguments'],
  ['{{ range .count }}{{ end }}', "range can't iterate over 3"],
  ['{{ $a = 1 }}', 'undefined variable: $a'],
  ['{{ index .none 0 }}', 'index out of range: 0'],
  ['{{ env "HOME" }}', 'function "env" not defined'],
  ['{{ constructor }}', 'function "constructor" not defined'],
  ['{{ .a-b }}', "bad character U+002D '-'"],
  ['{{ break }}', '{{break}} outside {{range}}'],
  ['{{ if 1 }}', 'unexpected EOF: this block has no {{end}}'],
  ['{{ "a }}', 'unterminated quoted string'],
])('%s fails: %s', (text, reason) => {
  expect(failure(text).reason).toBe(reason);
});

describe('errors', () => {
  test('name the innermost place, its line, and the calls that led there', () => {
    const error = failure('{{ define "inner" }}\r\n  key: {{ fail "no" }}\r\n{{ end }}\n{{ include "inner" . }}');
    expect(error).toMatchObject({ template: 'main', line: 2, column: 11, sourceLine: '  key: {{ fail "no" }}' });
    expect(error.callers).toMatchObject([{ line: 4, column: 4 }]);
    expect(error.message).toBe(
      'template: main:4:3: executing "main" at <include "inner" .>: error calling include: ' +
        'template: main:2:10: executing "inner" at <fail "no">: error calling fail: no',
    );
  });

  test('of syntax have a place too', () => {
    expect(failure('a\nb: {{ .a | nope }}')).toMatchObject({ line: 2, column: 12, sourceLine: 'b: {{ .a | nope }}' });
  });
});

test('without Sprig, slice is Go’s own, which also cuts text', () => {
  const parsed = parseTemplate('main', '{{ slice "héllo" 1 3 }} {{ slice . 1 }} {{ slice . 0 1 2 }}', {});
  expect(new TemplateSet().add(parsed).execute('main', ['a', 'b'], new Run())).toBe('é [b] [a]');
});

test('missingkey decides what a missing key does', () => {
  expect(render('{{ .a.b }}', { missingKey: 'default' })).toBe('<no value>');
  expect(failure('{{ .a }}', { missingKey: 'error' }).reason).toBe('map has no entry for key "a"');
});

test('a later definition replaces an earlier one, unless it is empty', () => {
  const set = new TemplateSet();
  const texts = ['{{ define "a" }}1{{ end }}', '{{ define "a" }}2{{ end }}', '{{ define "a" }} {{ end }}'];
  texts.forEach((text, index) => set.add(parseTemplate(`file${index}`, text, functions)));
  expect(set.execute('a', null, new Run())).toBe('2');
});

test('what tpl defines is seen by what it includes, and ends with it', () => {
  const defined = '{{ define "a" }}old{{ end }}{{ define "b" }}{{ include "a" . }}{{ end }}';
  const call = '{{ tpl `{{ define "a" }}new{{ end }}{{ include "b" . }}` . }}';
  expect(render(`${defined}${call} {{ include "b" . }}`)).toBe('new old');
});

test('callers give their values fields and methods', () => {
  const Get = fn(['dict', 'string'], (self, name) => self.get(name) ?? '');
  const values = new Map([
    ['Files', new TypedDict({ name: 'engine.files', methods: { Get } }, [['a', 'text']])],
    ['Chart', new Struct({ name: 'chart' }, new Map([['Name', 'web']]))],
  ]);
  expect(render('{{ .Files.Get "a" }} {{ "b" | .Files.Get }} {{ .Chart.Name }} {{ .Chart }}', { values })).toBe(
    'text  web {web}',
  );
  expect(failure('{{ .Chart.name }}', { values }).reason).toBe("can't evaluate field name in type chart");
});

test('a String method on the pointer serves actions but not functions', () => {
  const type = { name: 'common.KubeVersion', stringOnPointer: true, methods: { String: fn(['any'], () => 'v1') } };
  const values = new Map([
    ['V', new Struct(type, new Map([['Major', '1']]))],
    ['Bytes', byteList(Uint8Array.of(104, 105))],
  ]);
  expect(render('{{ .V }} {{ quote .V }} {{ .Bytes }} {{ toString .Bytes }}', { values })).toBe(
    'v1 "{1}" [104 105] hi',
  );
});

test('a named map comes back from set and merge as a plain one with the same entries', () => {
  const values = new Map([['V', new TypedDict({ name: 'common.Values' }, [])]]);
  const text =
    '{{ $v := set .V "a" 1 }}{{ $_ := set $v "b" 2 }}{{ typeOf $v }} {{ dig "a" 0 $v }} {{ toJson $v }} {{ .V }}';
  expect(render(text, { values })).toBe('map[string]interface {} 1 {"a":1,"b":2} map[a:1 b:2]');
  expect(failure('{{ dig "a" 0 .V }}', { values }).reason).toContain('is common.Values, not map[string]interface {}');
});

test('__proto__ and constructor are ordinary keys', () => {
  const json = '{"__proto__":{"a":1},"constructor":2}';
  const values = fromJson(JSON.parse(json));
  expect(
    render('{{ .__proto__.a }} {{ .constructor }} {{ .toString }} {{ merge (dict) . | toJson }}', { values }),
  ).toBe(`1 2 <no value> ${json}`);
  expect(JSON.stringify(toJson(values))).toBe(json);
});
