import fc from 'fast-check';
import { expect, test } from 'vitest';
import { functions, render } from '../../test/render.js';
import {
  bytesToString,
  decodeToml,
  encodeToml,
  parseTemplate,
  Run,
  stringToBytes,
  TemplateSet,
  truncatingArithmetic,
} from '../index.js';

const DAY = '(toDate "2006-01-02" "2024-07-09")';

test.each([
  ['printf "%d %s %5.1f|%-4s|%04d %x" .count 1 2.25 "é" -7 "hi"', '%!d(float64=3) %!s(int=1)   2.2|é   |-007 6869'],
  ['printf "%#v %T" .map.c (int64 1)', '[]interface {}{1, 2} int64'],
  ['printf "%[2]s %s" "a" "b"', 'b %!s(MISSING)'],
  ['print 1 2 "a" 3', '1 2a3'],
  ['quote "a\\"\\n\\xff" nil 1.5', '"a\\"\\n\\xff" "1.5"'],
  ['trunc 1 "é" | b64enc', 'ww=='],
  ['b64dec "/w==" | sha256sum | trunc 16', 'a8100ae6aa1940d0'],
  ['b64dec "a b="', 'illegal base64 data at input byte 1'],
  ['b32enc "foobar"', 'MZXW6YTBOI======'],
  [
    'list (upper "straße") (title "a-b c_d") (snakecase "HTTP20xOK") (camelcase "http_server")',
    '[STRAßE A-B C_d http_20x_ok HttpServer]',
  ],
  ['nindent 2 "a\\nb"', '\n  a\n  b'],
  ['list (int "010") (int "1.5") (int 2.9) (div 7 2) (add 9223372036854775807 1)', '[8 0 2 3 -9223372036854775808]'],
  ['list (addf 0.1 0.2) (divf 1 3) (round 2.345 2)', '[0.3 0.3333333333333333 2.35]'],
  ['seq 10 -3 1', '10 7 4 1'],
  ['list (rest list) (splitList "," "a") (split "," "a,b") | toJson', '[null,["a"],{"_0":"a","_1":"b"}]'],
  ['uniq (list 1 1.0 1 "1")', '[1 1 1]'],
  ['merge .other.a .map.a', 'map[w:[] x:1 y:why]'],
  ['mergeOverwrite .other.a .map.a', 'map[w:[] x:1 y: z:<nil>]'],
  ['list (keys .map.a) (values .map.a)', '[[x y z] [1  <nil>]]'],
  ['toJson (dict "b" "<é>" "a" 1e21)', '{"a":1e+21,"b":"\\u003cé\\u003e"}'],
  ['toPrettyJson (dict "a" (list 1) "b" dict)', '{\n  "a": [\n    1\n  ],\n  "b": {}\n}'],
  ['(fromJson "{a}").Error', "invalid character 'a' looking for beginning of object key string"],
  ['toToml (dict "t" (dict "a b" 1.0) "n" 1)', 'n = 1\n\n[t]\n  "a b" = 1.0\n'],
  ['regexReplaceAll "a(x*)b" "-ab-axxb-" "${1}W$1W"', '-W-xxW-'],
  ['regexSplit "z*" "pizza" -1', '[p i a]'],
  ['list (semverCompare ">=1.20" "v1.30.1-gke.1") (semverCompare ">=1.20-0" "v1.30.1-gke.1")', '[false true]'],
  ['(semver "v1.2").IncMinor', '1.3.0'],
  [`dateInZone "Mon Jan _2 15:04 MST" (dateModify "1.5h" ${DAY}) "Europe/Paris"`, 'Tue Jul  9 03:30 CEST'],
  ['list (duration "95") (durationRound "2400h")', '[1m35s 3mo]'],
  ['urlParse "pg://u:p@db:5432/a%20b?x=1" | values', '[ db:5432 db  /a b x=1 pg u:p]'],
  ['clean "/a/../../b//c/."', '/b/c'],
  ['derivePassword 1 "long" "password" "user" "example.com"', 'ZedaFaxcZaso9*'],
  ['encryptAES "key" "plain é" | decryptAES "key"', 'plain é'],
  ['decryptAES "secretkey" "30tEfhuJSVRhpG97XCuWgz2okj7L8vQ1s6V9zVUPeDQ="', 'plaintext'],
])('%s', (pipeline, expected) => {
  expect(render(`{{ ${pipeline} }}`)).toBe(expected);
});

test('in KuboCD, a text with a fraction is an integer too', () => {
  const parsed = parseTemplate('main', '{{ int "1.5" }} {{ add "-2.9" ".5" }}', {
    ...functions,
    ...truncatingArithmetic,
  });
  expect(new TemplateSet().add(parsed).execute('main', null, new Run())).toBe('1 -2');
});

test('any bytes survive being a string', () => {
  const property = fc.property(fc.uint8Array(), (bytes) => {
    const base64 = Buffer.from(bytes).toString('base64');
    expect(stringToBytes(bytesToString(bytes))).toEqual(bytes);
    expect(render(`{{ $s := b64dec "${base64}" }}{{ len $s }} {{ b32enc $s | b32dec | b64enc }}`)).toBe(
      `${bytes.length} ${base64}`,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('TOML keeps integers, floats and dates apart', () => {
  const text = 'at = 2024-07-09T10:00:00+02:00\nfloat = 1.0\nint = 9007199254740993\n\n[[rows]]\n  name = "a"\n';
  expect(encodeToml(decodeToml(text))).toBe(text);
  expect(() => decodeToml('a = 1\nb')).toThrow(/^toml: line 2: /);
});
