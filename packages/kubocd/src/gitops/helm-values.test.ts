import { describe, expect, it } from 'vitest';
import { change, create, flux, ref, release, treeOf } from '../../test/gitops-trees.js';
import { revisionOf } from './index.js';

const INSTALL = `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: kubocd-controller
  namespace: flux-system
spec:
  targetNamespace: kubocd
  chartRef: { kind: OCIRepository, name: kubocd-controller }
  values:
    extraNamespaces:
      - name: contexts
    contexts:
      - description: The whole cluster
        name: cluster
        namespace: contexts
        context:
          # Wildcard DNS points here
          domain: dev.example.com
#         domain: old.example.com
          banner: |
            Hello

      # Directory
      - name: ldap
        namespace: contexts
        context:
          port: 389

    config:
      content:
        clusterRoles: [storage]
`;
const FILE = 'flux/kubocd.yaml';
const cluster = ref('cluster', 'contexts', 'Context');
const ldap = ref('ldap', 'contexts', 'Context');

function installed(text = INSTALL) {
  return treeOf({
    'flux/sync.yaml': flux('flux-system', './flux') + flux('releases', './releases'),
    [FILE]: text,
    'releases/web.yaml': release('web'),
    'garage/spare.yaml': release('spare'),
  });
}

describe("KuboCD's Helm values", () => {
  it('give Contexts, the Config and Namespaces, beside live and parked Releases', () => {
    expect(installed().documents).toMatchObject([
      {
        ...cluster,
        line: 13,
        notices: [{ code: 'helm-values' }],
        object: { spec: { context: { banner: 'Hello\n' } } },
      },
      { ...ldap, line: 24, text: expect.stringMatching(/kind: Context\n[^]*spec:\n {2}context:\n {4}port: 389\n$/) },
      {
        kind: 'Config',
        namespace: 'kubocd',
        object: { spec: { clusterRoles: ['storage'], defaultHelmTimeout: '3m0s' } },
      },
      { kind: 'Namespace', name: 'contexts' },
      { name: 'web', parked: false },
      { name: 'spare', parked: true },
    ]);
  });

  it("give the older chart's Config, which sits directly under `config`", () => {
    const tree = installed(INSTALL.replace('content:\n        ', 'imageRedirects:\n      '));
    expect(tree.find(ref('conf01', 'kubocd', 'Config'))?.object.spec).toEqual({ clusterRoles: ['storage'] });
  });

  it("are not looked for in another chart's", () => {
    expect(installed(INSTALL.replaceAll('kubocd-controller', 'dashboard')).documents).toHaveLength(2);
  });
});

describe('a Context inside them', () => {
  it.each([
    ['a value', 'dev.example.com', 'test.example.com', 'dev.example.com', 'test.example.com'],
    [
      'a new key',
      '    banner:',
      '    # New\n    tls: on\n    banner:',
      '  banner:',
      '  # New\n          tls: on\n          banner:',
    ],
    ['a new last line', 'Hello\n', 'Hello\n      again\n', 'Hello\n', 'Hello\n            again\n'],
    [
      'the line with the dash',
      '  description: The whole cluster\n',
      '',
      'description: The whole cluster\n        ',
      '',
    ],
  ])('takes %s, and only those lines differ', (_, from, to, fileFrom, fileTo) => {
    for (const end of ['\n', '\r\n']) {
      const tree = installed(INSTALL.replaceAll('\n', end));
      const text = tree.find(cluster)!.text.replace(from, to);
      const { files, documents } = change(tree, cluster, () => text);
      expect(files).toEqual({ [FILE]: INSTALL.replace(fileFrom, fileTo).replaceAll('\n', end) });
      expect(documents[0]?.revision).toBe(revisionOf(text));
    }
  });

  it('takes a manifest in another style', () => {
    const tree = installed();
    const json = JSON.stringify({ ...tree.find(ldap)!.object, spec: { context: { port: 636 } } });
    expect(change(tree, ldap, () => json).files).toEqual({ [FILE]: INSTALL.replace('389', '636') });
  });

  it('can be deleted, also the last one', () => {
    const { tree } = change(installed(), ldap, () => null);
    expect(tree.find(cluster)).toEqual(installed().find(cluster));
    expect(change(tree, cluster, () => null).files[FILE]).toContain('contexts:\n\n      # Directory\n\n    config:');
  });

  it.each([
    ['a field that the chart drops', INSTALL, 'spec:\n', 'spec:\n  abstract: true\n', /passes on only/],
    ['a label', INSTALL, 'metadata:\n', 'metadata:\n  labels: { a: b }\n', /passes on only/],
    ['a description that would break the chart', INSTALL, 'The whole cluster', '"Note: all"', /cannot carry/],
    [
      'a value that another shares',
      INSTALL.replace('dev.ex', '&domain dev.ex').replace('389', '*domain'),
      'dev.ex',
      'new.ex',
      /other values/,
    ],
    [
      'an alias',
      INSTALL.replace('targetNamespace:', 'targetNamespace: &own').replace('The whole cluster', '*own'),
      'dev.ex',
      'new.ex',
      /alias/,
    ],
  ])('refuses %s', (_, file, from, to, message) => {
    expect(() => change(installed(file), cluster, (text) => text.replace(from, to))).toThrow(message);
  });

  it('is joined by a new one in a file beside the Releases', () => {
    const text = installed().find(ldap)!.text.replace('ldap', 'team');
    expect(create(installed(), text).files).toEqual({ 'releases/contexts/team.yaml': text });
  });
});
