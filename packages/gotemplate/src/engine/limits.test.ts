import { expect, test } from 'vitest';
import { failure, render } from '../../test/render.js';
import { Run } from '../index.js';

const CYCLE = '{{ $d := dict }}{{ $_ := set $d "self" $d }}';
/** Sixty small lists that print as 2^60 items. */
const BOMB = '{{ $d := list 1 }}{{ range 60 }}{{ $d = list $d $d }}{{ end }}';
const BIG = '{{ $s := repeat 1000000 "é" }}';

test.each([
  '{{ range 1000000000000 }}{{ end }}',
  '{{ range until 1000 }}{{ range until 1000 }}{{ range until 1000 }}{{ end }}{{ end }}{{ end }}',
  `{{ range 1000000 }}${'x'.repeat(1000)}{{ end }}`,
  '{{ range 1000000000 }}{{ $_ := regexMatch "(" "" }}{{ $_ = fromJson "x" }}{{ end }}',
  '{{ until 1000000000 }}',
  '{{ seq 1000000000 }}',
  '{{ untilStep 0 9000000000000000000 1 }}',
  '{{ repeat 1000000000000 "x" }}',
  '{{ indent 1000000 (repeat 1000 "\\n") }}',
  '{{ randAlphaNum 1000000000 }}',
  '{{ $s := "x" }}{{ range 100 }}{{ $s = print $s $s }}{{ end }}',
  '{{ $l := list 1 }}{{ range 100 }}{{ $l = concat $l $l }}{{ end }}',
  '{{ $l := list }}{{ range 1000000 }}{{ $l = append $l 1 }}{{ end }}',
  '{{ printf "%1000000d" (until 1000) }}',
  '{{ printf (repeat 1000 "%.1000000[1]f") 1.0 }}',
  ...['replace "" $s $s', 'join $s (until 1000)', 'wrapWith 1 $s $s', 'regexReplaceAll "." $s $s'].map(
    (call) => `${BIG}{{ ${call} }}`,
  ),
  ...['len $s', 'upper $s', 'sha256sum $s', 'quote $s', 'trunc 1 $s', 'regexMatch "x" $s'].map(
    (call) => `${BIG}{{ range 1000000 }}{{ $_ := ${call} }}{{ end }}`,
  ),
  '{{ define "a" }}{{ template "a" }}{{ end }}{{ template "a" }}',
  '{{ define "a" }}{{ include "a" . }}{{ end }}{{ include "a" . }}',
  '{{ define "a" }}{{ if . }}{{ include "a" (sub . 1) }}{{ include "a" (sub . 1) }}{{ end }}{{ end }}{{ include "a" 60 }}',
  '{{ tpl "{{ tpl . . }}" "{{ tpl . . }}" }}',
  ...[CYCLE, BOMB].flatMap((value) =>
    ['$d', 'toJson $d', 'toToml $d', 'deepCopy $d', 'quote $d', 'printf "%#v" $d'].map(
      (call) => `${value}{{ ${call} }}`,
    ),
  ),
  `${CYCLE}{{ merge $d $d }}`,
  `${CYCLE}{{ $e := dict }}{{ $_ := set $e "self" $e }}{{ deepEqual $d $e }}`,
])('refuses %s', (text) => {
  expect(failure(text, { run: new Run({ limits: { steps: 1_000_000 } }) })).toMatchObject({ isLimit: true, line: 1 });
});

test('limits span all the templates of a run', () => {
  const run = new Run({ limits: { size: 100 } });
  expect(render('{{ repeat 60 "x" }}', { run })).toHaveLength(60);
  expect(failure('{{ repeat 60 "x" }}', { run }).reason).toBe('the template makes more than 100 characters of text');
});

test('the clock stops what steps do not', () => {
  const run = new Run({ limits: { steps: Infinity, milliseconds: 1 } });
  expect(failure('{{ range 1000000000000 }}{{ end }}', { run }).reason).toBe('the template runs for more than 1 ms');
});

test('heavy but honest work stays within the default limits', () => {
  const countdown = '{{ define "a" }}{{ if . }}{{ include "a" (sub . 1) }}{{ end }}.{{ end }}{{ include "a" 499 }}';
  expect(render(countdown)).toHaveLength(500);
  expect(render('{{ $l := list }}{{ range 5000 }}{{ $l = append $l . }}{{ end }}{{ uniq $l | len }}')).toBe('5000');
  expect(render('{{ repeat 200000 "some line\\n" | b64enc | b64dec | indent 4 | sha256sum }}')).toHaveLength(64);
});
