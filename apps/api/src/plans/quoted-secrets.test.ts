import { expect, test } from 'vitest';
import { hiding, secretsInText } from './quoted-secrets.js';

test('a message loses what a masked document hides, in any spelling, and keeps the rest', () => {
  const clear =
    'host: example.com\npin: 123456\nshort: a\nword: "it\'s \\"so\\""\nkey: |\n  first line\n  second line\n';
  const masked = 'host: example.com\npin: masked\nshort: masked\nword: masked\nkey: masked\n';
  const quoted = ['123456', 'it\'s \\"so\\"', 'it\'\'s "so"', btoa('123456'), 'second line'];
  expect(hiding(secretsInText(clear, masked))(`a example.com: ${quoted.join()}`)).toBe(
    `a example.com: ${quoted.map(() => '(secret)').join()}`,
  );
});
