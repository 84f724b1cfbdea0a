import fc from 'fast-check';

const one = (...values) => fc.constantFrom(...values);
const words = (text) => one(...text.split(' '));
const glued = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));

const reference = words(
  '. . $ $a $a $b $.text $.count $.list $.list $.map $.map.a $.map.a.z $.none $.nothing $.missing $.yes $.no $.zero $.empty .x .k .a.x $a.x $.nothing.x ($.nothing).x ($.missing).x.y ($.map).a.x',
);
const constant = words(
  String.raw`0 1 2 -1 +3 1.0 1e3 .5 0x1F 0o17 017 0b11 1_000 -0x1e 0x1p4 'a' '\n' '\x80' 'é' 2i true false "" "s" "\u00e9\t\101" "}}" ${'`r\\n`'} nil`,
);
const open = one('{{', '{{ ', '{{ ', '{{- ', '{{-\n');
const close = one('}}', ' }}', ' }}', ' -}}', '\t -}}');
const action = (...parts) => glued(open, ...parts, close);

const { block } = fc.letrec((tie) => {
  const small = { maxDepth: 3, depthSize: 'small' } as const;
  const [operand, pipeline, body] = [tie('operand'), tie('pipeline'), tie('block')];
  const otherwise = fc.oneof(fc.constant(''), glued(action('else'), body));
  const binding = one('', '', '', '$a := ', '$b = ', '$c:=');
  return {
    operand: fc.oneof(small, reference, reference, constant, glued('(', pipeline, ')')),
    pipeline: fc.oneof(
      small,
      operand,
      glued(words('and or list print default eq coalesce index dict'), ' ', operand, ' ', operand),
      glued(words('not typeOf kindOf len empty toJson html js urlquery println'), ' ', operand),
      glued(
        pipeline,
        one(' | ', '|'),
        fc.oneof(words('not quote typeOf toString list'), glued(words('default and or print'), ' ', operand)),
      ),
      glued('set $.map "k" (print ', operand, ') | len'),
      glued(one('include "t" ', 'tpl "{{ . }}{{ template `t` 1 }}" '), operand),
    ),
    statement: fc.oneof(
      small,
      one('x', ' ', ' y\n', '\n\t', '}}', '{ ', '\r\n', 'é\u00a0', '{{/* c */}}', ' {{- /* }} */ -}} '),
      action(binding, pipeline),
      action(pipeline),
      action('template "t" ', fc.oneof(fc.constant(''), pipeline)),
      ...['if', 'with'].map((word) =>
        glued(
          action(`${word} `, binding, pipeline),
          body,
          fc.oneof(fc.constant(''), glued(action(`else ${word} `, binding, pipeline), body)),
          otherwise,
          action('end'),
        ),
      ),
      glued(
        action(
          'range ',
          one('', '$a := ', '$a, $b := ', '$a,$b = ', '$b = '),
          fc.oneof(words('$.list $.map $.none 3 (until\t2) $.missing'), operand),
        ),
        body,
        one('', '', '{{ break }}', '{{ if $a }}{{ continue }}{{ end }}!', '{{ with $b }}{{ break }}{{ end }}!'),
        otherwise,
        action('end'),
      ),
    ),
    block: fc.array(tie('statement'), { maxLength: 3 }).map((all) => all.join('')),
  };
});

const PRELUDE = '{{ define "t" }}<{{ . }}{{ $ | typeOf }}>{{ end }}{{ $a := .map.a }}{{ $b := 0 }}';

/** Mostly well-formed templates. */
export const templates = glued(PRELUDE, block, block, '{{ $a }}{{ $b }}');

const fragment = one(
  ...String.raw`{{ {{ }} }} {{- -}} /* */ ( ) | := = , . .a $ $a $c " ' \ - + 1 0x e i _ if else end range with define block template break continue nil len "t" é # ${'`'}`.split(
    ' ',
  ),
  ' ',
  ' ',
  '\n',
);

/** Templates with a piece cut out or put in, and plain jumbles of syntax. */
export const damagedTemplates = fc.oneof(
  fc.tuple(block, fc.nat(), fc.nat(3), fc.oneof(fc.constant(''), fragment)).map(([text, place, length, inserted]) => {
    const at = place % (text.length + 1);
    return PRELUDE + text.slice(0, at) + inserted + text.slice(at + length);
  }),
  fc.array(fragment, { maxLength: 6 }).map((all) => `${PRELUDE}{{${all.join('')}}}`),
  fc.array(fragment, { maxLength: 4 }).map((all) => `${PRELUDE}{{ ${all.join(' ')} }}x{{ end }}`),
);
