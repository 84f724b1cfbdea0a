import fc from 'fast-check';
import { builtins } from '../src/engine/builtins.js';
import { functions } from './render.js';

const one = (...values) => fc.constantFrom(...values);
const words = (text) => one(...text.split(' '));
const joined = (pieces, maxLength, minLength = 0) =>
  fc.array(pieces, { minLength, maxLength }).map((all) => all.join(''));
const literal = (texts: fc.Arbitrary<string>) => texts.map((text) => JSON.stringify(text).replace(/§(..)/g, '\\x$1'));
const call = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(' '));

/** §XX stands for a raw byte. */
const prose = joined(
  one(
    ...'a b Z Q foo Bar HTTP x 1 20 _ - . , / $ % " \' \\ < & = + é É ß ǆ İ Σ 中 😀 ~'.split(' '),
    ' ',
    ' ',
    '  ',
    '\n',
    '\t',
    '\r',
    '\0',
    '\u007f',
    '\u00a0',
    '\u0085',
    '\u2028',
    '\ufeff',
  ),
  9,
);
const rawBytes = joined(one('a', ' ', 'B', 'é', '§ff', '§c3', '§80'), 5);
const numeric = fc.oneof(
  joined(words('0 0 1 7 9 12 . . - + e _ x b o f p E Inf nan'), 5, 1),
  words('9223372036854775807 9223372036854775808 -9223372036854775809 1e308 0x1p-2 1.0 1.50 010 1_000 1e-320'),
);
const text = literal(fc.oneof({ arbitrary: prose, weight: 8 }, rawBytes, numeric));
const smallInt = fc.integer({ min: -3, max: 12 }).map(String);
const float = fc.oneof(
  words(
    '0.0 -0.0 0.5 1.5 2.5 -2.5 0.1 0.125 1e6 999999.5 1e20 1e21 1e-4 1e-7 123456.789 1e300 5e-324 (float64 "NaN") (float64 "-Inf")'.replaceAll(
      '4 "',
      '4\t"',
    ),
  ),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value.toExponential()),
  fc.integer({ min: -99999, max: 99999 }).map((value) => `${value}e-3`),
);
const dict = one(
  '.map',
  '.other',
  '.blank',
  '.map.a',
  '.other.a',
  '(dict)',
  '(dict "a" (dict "x" 5 "n" nil) "c" "" "b" 0)',
  '(dict "a" 1 "d" (dict "e" 1) "é" (list 1))',
  '(fromJson "null")',
  '(.missing)',
);
const list = one(
  '.list',
  '.none',
  '(list)',
  '(list 1 2 2 3.0 "2" nil)',
  '(list (list 1) (list 1) (dict) "" 0)',
  '(splitList "," "b,a,,a")',
  '(until 4)',
  '(concat)',
  '(chunk 2 .list)',
);
const time = fc.oneof(
  one('(toDate "2006-01-02" "2024-02-29")', '(toDate "x" "y")'),
  words('1999-12-31T23:59:59.12Z 2021-07-04T05:06:07+02:00 1975-01-09T12:00:00-03:30').map(
    (at) => `(toDate "2006-01-02T15:04:05Z07:00" "${at}")`,
  ),
);
const scalar = fc.oneof(
  text,
  smallInt,
  float,
  one(
    'nil',
    'true',
    'false',
    '.missing',
    '.big',
    '(int64 7)',
    '9223372036854775807',
    '-9223372036854775808',
    '128512',
    '(index "é" 0)',
  ),
);
const any = fc.oneof({ arbitrary: scalar, weight: 6 }, dict, list, one('(split "," "a,b")', '1i', '2.5-1i'));
const byType = {
  any,
  string: text,
  int: smallInt,
  uint32: smallInt,
  float64: float,
  bool: words('true false .yes'),
  dict,
  list,
};

// re2js refuses two groups of one name, which Go allows.
const regex = literal(
  joined(
    words(
      'a b . ^ $ * + ? | (a) (b*) (?P<n>.) (?i) (?m) (?s) [a-z] [^a] \\d \\w \\s \\b \\. \\pL [[:upper:]] {2} *? é ( \\z',
    ),
    4,
  ).filter((pattern) => pattern.split('<n>').length <= 2),
);
const subject = literal(joined(one('a', 'a', 'b', 'A', '1', ' ', '\n', '\r', '.', 'é', '😀'), 8));
const replacement = literal(joined(words('x $ $1 $0 ${1} $n ${n} $$ $2 \\ { 0'), 3));
const version = fc
  .tuple(
    words(' v'),
    fc.array(words('0 0 1 1 2 01'), { minLength: 1, maxLength: 3 }),
    words('    -0 -rc.1 -rc.10 -rc -1.a -01 +b -a+b'),
  )
  .map(([v, parts, tail]) => v + parts.join('.') + tail);
const condition = fc
  .tuple(
    words('  = != > < >= <= => =< ~ ~> ^'),
    one('', '', ' '),
    fc.array(words('0 0 1 1 2 x *'), { minLength: 1, maxLength: 3 }),
    words('   -0 -rc.1 +b'),
  )
  .map(([operator, space, parts, tail]) => operator + space + parts.join('.') + tail);
const constraint = fc.oneof(
  condition,
  fc.tuple(condition, one(' ', ',', ', ', ' || ', '||', ' - ', ''), condition).map((all) => all.join('')),
);
const layout = joined(
  one(
    ...'2006 06 01 1 Jan January 02 2 _2 __2 002 Mon Monday 15 03 3 04 4 05 5 PM pm MST Z07:00 Z0700 -07 -0700 -07:00:00 .000 .999 ,9 T - : / x'.split(
      ' ',
    ),
    ' ',
    ' ',
  ),
  6,
  1,
);
const duration = literal(joined(words('1 0 90 1.5 . 2000 h h m s ms us µs ns d -'), 4, 1));
const url = literal(
  joined(
    words('http:// https:// pg:// // mailto: user u:p%40 @ host.io [::1] :80 : / /a%20b /é ? a=b&c # % * .. [ <').chain(
      (piece) => one(piece, piece, piece, ' '),
    ),
    6,
  ),
);
const path = literal(joined(words('/ / . .. a b.txt'), 6));
const json = literal(
  fc.oneof(
    fc.json({ maxDepth: 2 }),
    joined(one(...'{ } [ ] , : "a" " \\ u 12 - . e 0 true nul \\ud83d é'.split(' '), ' ', '\n'), 6),
  ),
);
const encoded = literal(joined(one('QQ', 'YWJj', '/w', 'MFRGG', 'ME', '=', '==', '===', '\n', '-', 'A', ' '), 5));
const directive = fc
  .tuple(
    joined(one('+', '-', '#', ' ', '0'), 2),
    words('     3 8 12 * [1] [2] [9]'),
    words('     . .0 .2 .10 .*'),
    words('v v v d d s s q x X o O b c U e E f f g G t T % z é '),
  )
  .map((all) => `%${all.join('')}`);
const key = literal(words('a b c d x y a.b é __proto__'));
const structured = fc.oneof(
  any,
  time,
  fc.json({ maxDepth: 3 }).map((each) => `(fromJson ${JSON.stringify(`{"v":${each}}`)})`),
);
const several = (each, maxLength) => fc.array(each, { maxLength }).map((all) => all.join(' '));

/** Arguments that get past a function's first checks, by a pattern for its name. */
const fitting = [
  [
    /^printf$/,
    fc.oneof(
      call(literal(directive), any),
      call(literal(directive), float),
      call(literal(joined(directive, 3)), several(scalar, 3)),
    ),
  ],
  [/regex(Match|Find)$/i, call(regex, subject)],
  [/regex(FindAll|Split)$/i, call(regex, subject, words('-1 -1 0 1 2 3'))],
  [/regexReplace/i, call(regex, subject, replacement)],
  [/^semverCompare$/, call(literal(constraint), literal(version))],
  [/^semver$/, literal(version)],
  [/^date$/, call(literal(layout), fc.oneof(time, words('0 1700000000 -99999999999')))],
  [
    /^date_?in_?zone$/i,
    call(
      literal(layout),
      time,
      literal(words('UTC Local Europe/Paris America/New_York Asia/Kolkata Asia/Tokyo Asia/Dubai Nowhere')),
    ),
  ],
  [/^htmlDate$|^unixEpoch$/, time],
  [/^htmlDateInZone$/, call(time, literal(words('UTC America/New_York')))],
  [/date_?modify$/i, call(duration, time)],
  [/toDate$/i, fc.tuple(literal(layout), time).map(([each, at]) => `${each} (${at}.Format ${each})`)],
  [/^duration/, fc.oneof(duration, literal(numeric), words('(int64\t95) (int64\t7200000000001)'))],
  [/^urlParse$/, url],
  [
    /^urlJoin$/,
    fc.oneof(
      call('(urlParse', url, ')'),
      call('(dict', several(call(literal(words('scheme host path query opaque fragment userinfo')), text), 4), ')'),
    ),
  ],
  [/^(os)?(base|dir|clean|ext|isAbs)$/i, path],
  [/fromJson/i, json],
  [/to(Pretty|Raw)?Json$|^toToml$/i, structured],
  [/^b(32|64)dec$/, fc.oneof(encoded, call('(b64enc', text, ')'), call('(b32enc', text, ')'))],
  [/^(int|int64|float64|atoi|toDecimal)$/, literal(numeric)],
  [/^(add|sub|mul|div|max|min)f$/, call(float, several(float, 2))],
  [/^round$/, call(float, smallInt)],
  [/^(get|hasKey|unset|pick|omit|index)$/, call(dict, key)],
  [/^pluck$/, call(key, several(dict, 3))],
  [/^dig$/, call(key, several(key, 1), scalar, dict)],
  [/^(must)?(first|last|rest|initial|reverse|compact|uniq|sortAlpha|toStrings|concat)$/i, list],
  [/^(must)?(append|push|prepend|without|index)$/i, call(list, any)],
  [/^(must)?slice$/i, call(list, several(words('0 1 2'), 2))],
  [/^(must)?has$/i, call(any, list)],
  [/^(must)?chunk$/i, call(smallInt, list)],
  [/^(eq|ne|lt|le|gt|ge|deepEqual)$/, fc.oneof(call(text, text), call(float, float), call(smallInt, smallInt))],
  [/^(contains|has...fix|trim...fix|split|splitList|trimAll)$/, call(literal(one('', 'a', ' ', 'é', '1', '.')), text)],
  [/^replace$/, call(literal(one('', 'a', ' ', 'é')), text, text)],
];

/** Their results are random or slow; tables cover them. Go's own order of `keys` and `values` is random. */
const UNCOMPARABLE =
  /^(rand|gen|uuid|shuffle|now$|ago|bcrypt|htpasswd|(en|de)cryptAES|getHost|buildCustom|derivePassword|fail|call|include|tpl|values|keys)/;

const all = { ...builtins, ...functions };
export const comparableNames = Object.keys(all).filter((name) => !UNCOMPARABLE.test(name));

function argumentsFor(name): fc.Arbitrary<string> {
  // Not on raw bytes, which Sprig garbles in a way that Slipway does not copy.
  if (name === 'snakecase' || name === 'kebabcase') return literal(prose);
  const { parameters, rest } = all[name];
  const typed = (type) => fc.oneof({ arbitrary: byType[type] ?? time, weight: 15 }, any);
  const generic = call(...parameters.map(typed), rest ? several(typed(rest), 3) : '');
  const special = fitting.filter(([pattern]) => pattern.test(name));
  return fc.oneof(generic, ...special.map(([, arbitrary]) => ({ arbitrary, weight: 3 })));
}

/** Templates that call the function and show the result's type and value, and what it did to its arguments. */
export function callsOf(name) {
  const effects = /merge|set/i.test(name) ? '{{ toJson . }}' : '';
  return argumentsFor(name).map(
    (args) => `{{ $r := ${name} ${args} }}{{ typeOf $r }} {{ $r }} {{ toJson $r }}${effects}`,
  );
}

const versionValue = literal(version).map((each) => `(semver ${each})`);

export const methodCalls = fc
  .oneof(
    fc
      .tuple(
        versionValue,
        words('Major Minor Patch Prerelease Metadata Original String IncMajor IncMinor IncPatch IncPatch.Original'),
      )
      .map((parts) => parts.join('.')),
    fc
      .tuple(versionValue, words('Compare Equal LessThan GreaterThan LessThanEqual GreaterThanEqual'), versionValue)
      .map(([a, name, b]) => `${a}.${name} ${b}`),
    fc
      .tuple(
        time,
        words(
          'Year Month Day Hour Minute Second Nanosecond Weekday YearDay Unix UnixMilli UnixNano IsZero UTC Local Month.String',
        ),
      )
      .map((parts) => parts.join('.')),
    fc.tuple(time, words('Before After Equal Compare Sub'), time).map(([a, name, b]) => `${a}.${name} ${b}`),
    fc
      .tuple(time, time, words('Hours Minutes Seconds Milliseconds Abs'))
      .map(([a, b, name]) => `(${a}.Sub ${b}).${name}`),
    fc
      .tuple(time, words('Add Round Truncate'), words('0 1000000000 3600000000000 -5'))
      .map(([a, name, b]) => `${a}.${name} ${b}`),
    fc.tuple(time, call(smallInt, smallInt, smallInt)).map(([a, args]) => `${a}.AddDate ${args}`),
  )
  .map((each) => `{{ $r := ${each} }}{{ typeOf $r }} {{ kindOf $r }} {{ $r }} {{ toJson $r }} {{ int $r }}`);
