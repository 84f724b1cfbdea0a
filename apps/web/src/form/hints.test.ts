import { expect, test } from 'vitest';
import { hintFor, labelOf, namesSecret } from './hints';

test.each([
  ['ingressTlsSecret', 'Ingress TLS secret'],
  ['installCRDs', 'Install CRDs'],
  ['memoryGi', 'Memory Gi'],
  ['bindPW', 'Bind PW'],
  ['max_old_space', 'Max old space'],
  ['app.kubernetes.io/name', 'app.kubernetes.io/name'],
])('%s reads as %s', (key, label) => {
  expect(labelOf(key)).toBe(label);
});

test('a title gives hints, and curation has the last word', () => {
  const title = 'Network | Host | textarea | order:2 columns:2 advanced:true condition:public=true placeholder:"a | b"';
  expect(hintFor(['sites', 0, 'host'], { title }, { 'sites.host': { label: 'Address', advanced: false } })).toEqual({
    label: 'Address',
    group: 'Network',
    widget: 'textarea',
    order: 2,
    advanced: false,
    isHalfWidth: true,
    placeholder: 'a | b',
    condition: { field: 'public', value: 'true' },
  });
});

test.each([
  [['passwordSecretName'], true],
  [['auth', 'existingSecret'], true],
  [['imagePullSecrets', 0, 'name'], true],
  [['clientSecret'], false],
  [['name'], false],
])('whether %j names a Secret', (path, expected) => {
  expect(namesSecret(path)).toBe(expected);
});
