import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aligned, driftOf, sameIntent } from './drift.js';

const source = { repository: 'example.com/app', tag: '1.0' };
const release = (spec: object, metadata = {}) =>
  JSON.parse(
    JSON.stringify({
      apiVersion: 'v1alpha1',
      kind: 'Release',
      metadata: { name: 'app', ...metadata },
      spec: { package: source, ...spec },
    }),
  );

test.each([
  ['defaults of the CRD', {}, { package: { ...source, interval: '5m', timeout: '60s' } }],
  [
    'durations as Go writes them',
    { package: { ...source, interval: '90m' } },
    { package: { ...source, interval: '1h30m0s', timeout: '1m0s' } },
  ],
  [
    'zero values',
    { suspended: false, roles: [] },
    { createNamespace: false, description: '', debug: {}, contexts: [] },
  ],
  [
    'zero values in a list',
    { moduleOverrides: [{ module: 'a' }] },
    { moduleOverrides: [{ module: 'a', timeout: '0s' }] },
  ],
  ['no parameters', { parameters: {} }, {}],
  ['a null, which applying removes', { parameters: { a: null, b: 1 } }, { parameters: { b: 1 } }],
  ['a Flux variable', { parameters: { host: 'app.${DOMAIN}' } }, { parameters: { host: 'app.example.com' } }],
])('%s are no drift', (_, git, live) => {
  expect(
    aligned(release(git), release(live, { labels: { 'kustomize.toolkit.fluxcd.io/name': 'apps' } })),
  ).toBeUndefined();
});

test.each([
  ['another interval', {}, { package: { ...source, interval: '6m' } }],
  ['a parameter set to false', {}, { parameters: { tls: false } }],
  ['a parameter set to an empty list', { parameters: { a: 1 } }, { parameters: { a: 1, args: [] } }],
  ['a parameter that is named like a duration', { parameters: { timeout: '60s' } }, { parameters: { timeout: '1m' } }],
  ['a number for a text', { parameters: { port: '80' } }, { parameters: { port: 80 } }],
  ['lifted protection', {}, { protected: false }],
  ['a longer list', { roles: ['a'] }, { roles: ['a', 'b'] }],
  ['a list where there was none', {}, { contexts: [{ name: 'a' }] }],
])('%s is drift', (_, git, live) => {
  expect([sameIntent(release(git), release(live)), sameIntent(release(live), release(git))]).toEqual([false, false]);
});

test.each([
  ['app.${DOMAIN}', 'app.example.com', true],
  ['app.${DOMAIN}', 'old.example.com', false],
  ['echo $$1 $${HOME}', 'echo $1 ${HOME}', true],
  ['${REPLICAS:=1}', 3, true],
  ['ENC[AES256_GCM,data:AA==]', 'decrypted', true],
])('%s in Git and %s in the cluster agree: %s', (git, live, agree) => {
  expect(sameIntent(release({ parameters: { a: git } }), release({ parameters: { a: live } }))).toBe(agree);
});

test.each([
  ['changes', { replicas: 3, size: 1 }, 'in-sync'],
  ['removes', { size: 1 }, 'in-sync'],
  ['adds', { replicas: 1, size: 1, ingress: { host: 'a' } }, 'in-sync'],
  ['leaves alone', { replicas: 3, size: 2 }, 'differs'],
  ['is beside', { replicas: 1, size: 1, ingress: { host: 'a', tls: true } }, 'differs'],
])('a difference that a patch %s', (_, parameters, drift) => {
  const alteredFields = JSON.stringify([
    ['spec', 'parameters', 'replicas'],
    ['spec', 'parameters', 'ingress', 'host'],
  ]);
  const git = {
    source: 'git',
    alteredFields,
    object: JSON.stringify(release({ parameters: { replicas: 1, size: 1 } })),
  };
  expect(driftOf([git, { source: 'api', object: JSON.stringify(release({ parameters })) }])).toBe(drift);
});

test('a label of Git that the cluster lacks is drift', () => {
  expect(sameIntent(release({}, { labels: { team: 'shop' } }), release({}))).toBe(false);
});

test('any parameters equal themselves, and differ once a value is added', () => {
  const property = fc.property(fc.dictionary(fc.string(), fc.jsonValue()), (values) => {
    expect(sameIntent(release({ parameters: { values } }), release({ parameters: { values } }))).toBe(true);
    expect(sameIntent(release({ parameters: { values } }), release({ parameters: { values, more: 0 } }))).toBe(false);
  });
  fc.assert(property, { seed: 6 });
});
