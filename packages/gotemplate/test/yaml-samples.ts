import fc from 'fast-check';

const words = [
  ...'a b Z é 世 😀 yes NO on y ~ null true 0 1 7 08 010 0x1F 0o7 0b1 1_000 1e3 .5 1.10 .inf .nan 12:30 2001-12-14'.split(
    ' ',
  ),
  ...'- -- --- ... ? : # , [ ] { } & * ! | > \' " % @ ` \\ / = + . _ << T21:59:43Z lorem consectetur'.split(' '),
  ...' | | |  |: | #|\n|\n|\n\n|\t|\r|\x01|\xa0|\u2028|\ufeff'.split('|'),
];

const joined = (parts, maxLength) =>
  fc.array(fc.constantFrom(...parts), { maxLength, size: 'max' }).map((chosen) => chosen.join(''));

/** Short texts that look like other types or like syntax, and long ones that fold. */
export const texts = fc.oneof(
  joined(words, 2),
  joined(words, 6),
  joined(['lorem ', 'ipsum ', 'consectetur ', 'é ', ' ', "it's ", 'x'], 50),
  joined(['lorem ', 'ipsum dolor ', ' ', ': ', '"', '\t', '\n'], 50),
);

const keys = fc.oneof(texts, joined('aBz_-.0019é'.split(''), 4)).filter((key) => key !== '<<');

export const values = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(
      { weight: 4, arbitrary: texts },
      fc.constantFrom(null, true, false, 1e6, 1e21, 1e-7, 2 ** 63, 2 ** 64, -(2 ** 63), 1234567.5),
      fc.double({ noNaN: true, noDefaultInfinity: true }).filter((number) => !Object.is(number, -0)),
    ),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('map'),
  ),
  map: fc
    .array(fc.tuple(keys, tie('value')), { maxLength: 4 })
    // Go's order of keys has cycles (10 < 1a < 2 < 10), and its output is then random.
    .filter((entries) => entries.length < 3 || !entries.some(([key]) => /\d\p{L}/u.test(key)))
    .map((entries) => Object.fromEntries(entries)),
})).map;

const scalars = fc.oneof(
  joined([...'0123789_.-+:exob'.split(''), '0x', '1e'], 5),
  joined(words, 3),
  fc.constantFrom(
    '',
    '',
    '&x',
    '&x one',
    '*x',
    '|',
    '|-',
    '>',
    '>+',
    '|2',
    '!!str 1',
    '!!float 1',
    '!!int "3"',
    '!t 1',
  ),
  fc.constantFrom(
    '[',
    ']',
    '{',
    '}',
    '[a, b]',
    '{a: 1}',
    '"open',
    'shut"',
    "'open",
    "shut'",
    '"a\\tb\\',
    'a, b',
    '# c',
  ),
);

const line = fc
  .tuple(
    fc.constantFrom('', '', '', '  ', '  ', '    ', ' '),
    fc.constantFrom('a: ', 'b: ', 'c: ', 'c:', '1: ', 'on: ', '"q": ', '<<: ', '- ', '- k: ', '', ''),
    scalars,
  )
  .map((parts) => parts.join(''));

/** Documents as careless templates write them. Many are not valid. */
export const documents = fc
  .tuple(scalars, fc.array(line, { maxLength: 3 }), fc.constantFrom('\n', '\n', '\r\n'), fc.boolean())
  .map(([first, lines, end, ended]) => [`top: ${first}`, ...lines].join(end) + (ended ? end : ''));
