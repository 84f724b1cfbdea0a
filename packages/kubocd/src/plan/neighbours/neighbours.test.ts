import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  among,
  clusterOf,
  config,
  context,
  developer,
  moduleOf,
  object,
  packageOf,
  plan,
  summary,
} from '../../../test/plan-input.js';
import { checkNeighbours, PLATFORM } from '../index.js';

const using = packageOf();
const codesAmong = (...input) => summary(among(...input));

describe('names', () => {
  test('a name is taken by a Release on the cluster, but not in another namespace', () => {
    expect(codesAmong([[{}, using]], { after: {} })).toEqual(['error name-taken']);
    expect(codesAmong([[{ namespace: 'other' }, using]], { after: {} })).toEqual([]);
    expect(codesAmong([[{}, using]], { before: {}, after: {} })).toEqual([]);
  });

  test("HelmRelease names collide, also a disabled module's", () => {
    const withUi = packageOf({ modules: { ui: { enabled: 'false' } } });
    expect(codesAmong([[{ name: 'web-ui' }, using]], { after: {}, using: withUi })).toEqual([
      'error helm-release-collision',
    ]);
    expect(codesAmong([[{ name: 'web-api' }, using]], { after: {}, using: withUi })).toEqual([]);
  });

  test('a namespace must exist, or be created by the Release, another one or the same Change', () => {
    const after = { targetNamespace: 'apps' };
    expect(among([], { after })).toMatchObject([{ code: 'namespace-missing', field: ['spec', 'targetNamespace'] }]);
    expect(codesAmong([], { after: { namespace: 'apps', createNamespace: true } })).toEqual([
      'error namespace-missing',
    ]);
    expect(codesAmong([], { after: { ...after, createNamespace: true } })).toEqual([]);
    expect(codesAmong([[{ ...after, name: 'first', createNamespace: true }, using]], { after })).toEqual([]);
    expect(
      codesAmong(
        [],
        [{ after: JSON.stringify(context('team', {}, {}, 'apps')) }, { after: object('Namespace', 'apps') }],
      ),
    ).toEqual([]);
    expect(codesAmong([], { after }, { cluster: { namespaces: undefined } })).toEqual(['info check-skipped']);
  });

  test('a Namespace is not deleted from under its Releases', () => {
    const deletion = { before: object('Namespace', 'demo') };
    expect(summary(plan(deletion).findings)).toEqual(['warning uninstall']);
    expect(codesAmong([[{}, using]], deletion)).toEqual(['error namespace-in-use']);
    expect(codesAmong([[{}, using]], [deletion, { before: {} }])).toEqual([]);
  });
});

describe('roles', () => {
  const needs = { after: { dependencies: ['ingress'] } };
  const provider = { name: 'proxy', roles: ['ingress'] };

  test('a dependency that nothing provides names the Packages that would', () => {
    expect(among([], needs, { providersOf: () => ['traefik'] })).toMatchObject([
      { code: 'dependency-missing', severity: 'warning', detail: { role: 'ingress', packages: ['traefik'] } },
    ]);
    expect(codesAmong([[{ ...provider, suspended: true }, using]], needs)).toEqual(['warning dependency-missing']);
    expect(codesAmong([[provider, using]], needs)).toEqual([]);
    expect(codesAmong([], [needs, { after: provider }])).toEqual([]);
    expect(codesAmong([], needs, { cluster: { objects: [config({ clusterRoles: ['ingress'] })] } })).toEqual([]);
  });

  test('deleting, suspending or editing takes away a role that others need', () => {
    const standing = [
      [provider, using],
      [needs.after, using],
    ];
    for (const after of [undefined, { ...provider, suspended: true }, { name: 'proxy' }]) {
      expect(among(standing, { before: provider, after })).toMatchObject([
        { code: 'role-withdrawn', message: expect.stringContaining('demo/web') },
      ]);
    }
    expect(codesAmong([...standing, [{ ...provider, name: 'second' }, using]], { before: provider })).toEqual([]);
  });

  test('a cycle is an error, unless another provider breaks it', () => {
    const standing = [[{ ...provider, dependencies: ['web'] }, using]];
    const edit = { after: { ...needs.after, roles: ['web'] } };
    expect(among(standing, edit)).toMatchObject([
      { code: 'dependency-cycle', message: expect.stringContaining('demo/web needs ingress and demo/proxy needs web') },
    ]);
    expect(codesAmong([...standing, [{ ...provider, name: 'second' }, using]], edit)).toEqual([]);
    expect(codesAmong([...standing, [{ ...edit.after, name: 'loop' }, using]], needs)).toEqual([]);
  });

  test('a cycle is reported exactly when starting Releases one by one gets stuck', () => {
    const { subject, after } = plan({ after: {} });
    const roles = fc.uniqueArray(fc.constantFrom('a', 'b', 'c', 'd', 'e'), { maxLength: 2 });
    fc.assert(
      fc.property(fc.array(fc.record({ roles, dependencies: roles }), { maxLength: 7 }), (specs) => {
        const plans = specs.map((spec, index) => {
          const name = `r${index}`;
          const footprint = { ...after.footprint, ...spec, name, helmReleases: [], objects: [] };
          return { action: 'create', subject: { ...subject, name }, after: { footprint }, findings: [] };
        });
        const provides = (some, role) => some.some((spec) => spec.roles.includes(role));
        let ready = [];
        for (const _ of specs)
          ready = specs.filter((spec) =>
            spec.dependencies.every((role) => provides(ready, role) || !provides(specs, role)),
          );
        const found = checkNeighbours(plans, { cluster: clusterOf(), footprints: [], actor: PLATFORM });
        const blamed = specs.filter((_, index) => found[index].some(({ code }) => code === 'dependency-cycle'));
        expect(blamed.length > 0).toBe(ready.length < specs.length);
        expect(blamed.filter((spec) => ready.includes(spec))).toEqual([]);
      }),
      { seed: 9, numRuns: 300 },
    );
  });
});

describe('objects and hosts', () => {
  const fixed = (curation) => moduleOf({ chart: object('Secret', 'shared') }, { curation });

  test("another Release's object is an error, and beyond a developer's rights", () => {
    const standing = [[{ name: 'other' }, fixed()]];
    expect(codesAmong(standing, { after: {}, using: fixed() })).toEqual(['error object-owned']);
    expect(codesAmong(standing, { after: {}, using: fixed() }, { actor: developer })).toEqual([
      'forbidden object-owned',
    ]);
    expect(codesAmong([...standing, [{}, fixed()]], { before: {}, using: fixed() }, { actor: developer })).toEqual([
      'forbidden object-owned',
    ]);
    expect(codesAmong([[{ name: 'other', targetNamespace: 'apps' }, fixed()]], { after: {}, using: fixed() })).toEqual(
      [],
    );
  });

  const site = moduleOf({
    chart: object(
      'Ingress',
      '{{ .Release.Name }}',
      'spec: { ingressClassName: {{ .Values.class | default "nginx" }}, rules: [{ host: {{ .Values.host }}, http: { paths: [{ path: {{ .Values.path | default "/" }} }] } }] }',
      'networking.k8s.io/v1',
    ),
  });
  const serving = (parameters, rest) => ({ parameters: { host: 'shop.example.com', ...parameters }, ...rest });
  const beside = (other, parameters, options) =>
    among([[serving({}, { name: 'other', ...other }), site]], { after: serving(parameters), using: site }, options);

  test('a host and path have one owner in each Ingress class', () => {
    expect(summary(beside({}, {}))).toEqual(['error host-taken']);
    expect(summary(beside({ targetNamespace: 'apps' }, { path: '/api' }))).toEqual(['warning host-taken']);
    expect(beside({}, { path: '/api' })).toEqual([]);
    expect(beside({}, { class: 'internal' })).toEqual([]);
    expect(beside({}, { host: 'help.example.com' })).toEqual([]);
  });

  test('a Release that the actor cannot see is not named', () => {
    const findings = beside({ name: 'payroll', targetNamespace: 'finance' }, {}, { actor: developer });
    expect(findings[0].message).toContain('another Release');
    expect(JSON.stringify(findings)).not.toMatch(/payroll|finance/);
  });

  test('a neighbour that does not render is owned up to', () => {
    expect(codesAmong([[{ name: 'other' }, { unavailable: 'Gone' }]], { after: {} })).toEqual(['info check-skipped']);
  });
});
