import { expect, test } from 'vitest';
import { failure, render } from '../../test/render.js';
import { Run } from '../index.js';

const pem = (label) => `-----BEGIN ${label}-----\nPLACEHOLDER\\w{53}\n-----END ${label}-----\n`;

test.each([
  ['randAlphaNum 32', 'PLACEHOLDER[a-z0-9]{21}', ['random']],
  ['randAlphaNum 10 | b64enc | b64dec', 'RANDOM[a-z0-9]{4}', ['random']],
  ['randAlpha 5', 'X[a-z]{4}', ['random']],
  ['randAscii 0', '', ['random']],
  ['randNumeric 8', '99999\\d{3}', ['random']],
  ['randBytes 16', 'PLACEHOLDER\\w{11}==', ['random']],
  ['randInt 5 8', '[5-7]', ['random']],
  ['shuffle "abc"', 'cba', ['random']],
  ['uuidv4', '00000000-0000-4000-8000-[0-9a-f]{12}', ['uuid']],
  ['now | date "2006-01-02"', '2000-01-01', ['time']],
  ['date "2006" .count', '2000', ['time']],
  ['date "2006" 0', '1970', []],
  ['getHostByName "db.example.com: x"', 'PLACEHOLDER-dns-db.example.com-x', ['dns']],
  ['htpasswd "admin" "secret"', 'admin:\\$2a\\$10\\$PLACEHOLDER\\w{42}', ['hash']],
  ['encryptAES "key" "text"', 'PLACEHOLDER.{33}', ['encrypted']],
  ['genPrivateKey "ecdsa"', pem('EC PRIVATE KEY'), ['key']],
  ['(genSelfSignedCert "a" nil (list "a") 1).Key', pem('RSA PRIVATE KEY'), ['certificate', 'key']],
  ['(genCA "ca" 1 | genSignedCert "a" (list "::1") nil 1).Cert', pem('CERTIFICATE'), ['certificate', 'key']],
  [
    '$ca := genCA "ca" 1 }}{{ eq $ca (buildCustomCert (b64enc $ca.Cert) (b64enc $ca.Key))',
    'true',
    ['certificate', 'key'],
  ],
])('%s is a marked placeholder', (pipeline, pattern, kinds) => {
  const run = new Run();
  const output = render(`{{ ${pipeline} }}`, { run });
  expect(output).toMatch(new RegExp(`^${pattern}$`));
  expect([...run.placeholders]).toEqual(kinds);
  expect(render(`{{ ${pipeline} }}`)).toBe(output);
});

test('a placeholder stays as it is when other calls come and go', () => {
  const secret = '{{ define "secret" }}{{ randAlphaNum 20 }}{{ end }}';
  const line = (key) => `\n${key}: {{ include "secret" . }}`;
  const [, admin, user] = render(secret + line('admin') + line('user')).split('\n');
  expect(render(secret + line('user'))).toBe(`\n${user}`);
  expect(admin.split(' ')[1]).not.toBe(user.split(' ')[1]);
});

test('a run that is given the time uses it', () => {
  const run = new Run({ now: new Date('2030-05-06T07:08:09Z') });
  expect(render('{{ now }}', { run })).toBe('2030-05-06 07:08:09 +0000 UTC');
  expect(run.placeholders.size).toBe(0);
});

test('each turn of a loop, and each seed, gets its own placeholder', () => {
  const text = '{{ range 50 }}{{ uuidv4 }} {{ end }}';
  const outputs = render(text) + render(text, { run: new Run({ seed: 'other' }) });
  expect(new Set(outputs.trim().split(' ')).size).toBe(100);
});

test('a certificate changes with its hosts, and refuses what Go refuses', () => {
  const text = '{{ (genSelfSignedCert "a" nil .hosts 1).Cert }}';
  const withHost = (host) => render(text, { values: new Map([['hosts', [host]]]) });
  expect(withHost('a')).not.toBe(withHost('b'));
  expect(failure('{{ genSelfSignedCert "a" (list "db") nil 1 }}').reason).toBe('error parsing ip: db');
  expect(failure('{{ genCAWithKey "a" 1 "key" }}').reason).toContain('parsing private key');
});
