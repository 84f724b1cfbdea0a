import { describe, expect, test } from 'vitest';
import {
  clusterOf,
  codes,
  context,
  developer,
  moduleOf,
  object,
  packageOf,
  plan,
  release,
} from '../../../test/plan-input.js';

const asDeveloper = (input) => codes({ actor: developer, ...input });
const patched = { moduleOverrides: [{ module: 'noname', specPatch: { maxHistory: 3 } }] };

describe('grants', () => {
  test('a viewer, another kind and another namespace are refused, and nothing is shown', () => {
    expect(codes({ after: {}, actor: { ...developer, role: 'viewer' } })).toEqual(['forbidden role-forbidden']);
    expect(codes({ after: object('Secret', 'x') })).toEqual(['forbidden kind-forbidden']);
    expect(asDeveloper({ after: object('Namespace', 'demo') })).toEqual(['forbidden kind-forbidden']);
    expect(asDeveloper({ after: JSON.stringify(context('team', {})) })).toEqual(['forbidden kind-forbidden']);
    const { findings, after } = plan({ after: { targetNamespace: 'kube-system' }, actor: developer });
    expect([findings[0].code, after]).toEqual(['namespace-forbidden', undefined]);
  });

  test('a grant goes by the target namespace, before and after', () => {
    const shared = { namespace: 'releases', targetNamespace: 'demo-2' };
    expect(asDeveloper({ after: shared })).toEqual(['forbidden namespace-forbidden']);
    expect(asDeveloper({ after: shared, cluster: { releaseNamespace: 'releases' } })).toEqual([]);
    expect(asDeveloper({ before: shared, after: { ...shared, description: 'Mine' } })).toEqual([]);
    expect(asDeveloper({ before: { targetNamespace: 'other' }, after: {} })).toEqual(['forbidden namespace-forbidden']);
  });

  test("a Kustomization's namespace counts, whatever the text says", () => {
    expect(asDeveloper({ after: {}, namespace: 'kube-system' })).toEqual(['forbidden namespace-forbidden']);
  });

  test('an edit keeps its kind, name and namespace', () => {
    expect(codes({ before: {}, after: { name: 'other' } })).toEqual(['error identity-changed']);
    expect(codes({ before: {}, after: { namespace: 'other' } })).toEqual(['error identity-changed']);
  });

  test.each([
    ['two documents', `${release()}---\n${release()}`],
    ['a repeated key', `${release()}spec: {}\n`],
    ['another apiVersion', release().replace('kubocd.kubotal.io', 'example.com')],
    ['a field of the wrong type', release({ suspended: 'maybe' })],
    ['nothing', '# nothing\n'],
  ])('%s is no valid document', (_, after) => {
    expect(codes({ after })).toEqual(['error document-invalid']);
  });
});

describe("a developer's fields", () => {
  test('all the open ones can change at once', () => {
    const after = {
      description: 'Web, the site',
      package: { repository: 'registry.example.com/packages/app', tag: '2.0.0', interval: '1m', timeout: '9s' },
      parameters: { colour: 'green' },
      contexts: [{ name: 'team' }],
      createNamespace: true,
      skipDefaultContext: true,
      dependencies: ['ingress'],
      suspended: true,
      moduleOverrides: [{ ...patched.moduleOverrides[0], timeout: '9m', interval: '1h' }],
    };
    const cluster = { objects: [context('team', {})], releaseFields: Object.keys(after) };
    expect(asDeveloper({ before: patched, after, cluster })).toEqual([]);
  });

  test.each([
    [{ roles: ['ingress'] }, 'spec.roles'],
    [{ protected: false }, 'spec.protected'],
    [{ debug: { dumpContext: true } }, 'spec.debug'],
    [{ future: 1 }, 'spec.future'],
    [patched, 'spec.moduleOverrides'],
    [{ specPatchByModule: { noname: { serviceAccountName: 'admin' } } }, 'spec.specPatchByModule'],
    [
      { package: { repository: 'registry.example.com/packages/app', tag: '1.0.0-p01', insecure: true } },
      'spec.package.insecure',
    ],
    [{ metadata: { annotations: { owner: 'me' } } }, 'metadata.annotations.owner'],
  ])('%j can be kept, but not added or removed', (fields, path) => {
    for (const edit of [{ after: fields }, { before: {}, after: fields }, { before: fields, after: {} }]) {
      const { findings } = plan({ ...edit, actor: developer });
      expect(findings.map(({ code, field, forbidden }) => [code, field.join('.'), forbidden])).toEqual([
        ['field-forbidden', path, true],
      ]);
    }
    expect(asDeveloper({ before: fields, after: { ...fields, suspended: true } })).toEqual([]);
  });

  test('a patched Release keeps its Package, and a new version cannot lift protection', () => {
    const other = { package: { repository: 'registry.example.com/packages/other', tag: '1' } };
    expect(asDeveloper({ before: patched, after: { ...patched, ...other } })).toEqual(['forbidden field-forbidden']);
    expect(asDeveloper({ before: {}, after: other })).toEqual([]);
    const from = packageOf({ protected: true });
    expect(asDeveloper({ before: {}, after: { tag: '2' }, from })).toEqual(['forbidden field-forbidden']);
  });

  test.each([patched, { specPatchByModule: { noname: { serviceAccountName: 'admin' } } }])(
    'with %j, another version is open only while the patch stays on the same chart',
    (spec) => {
      const upgrade = (from, to, actor = developer) =>
        plan({
          before: spec,
          after: { ...spec, tag: '2' },
          from: packageOf({ modules: from }),
          using: packageOf({ modules: to }),
          actor,
        }).findings.flatMap(({ forbidden, field }) => (forbidden ? field.join('.') : []));
      const [same, swapped] = [{ noname: {} }, { noname: { chartName: 'other' } }];
      expect(upgrade(same, { ...same, extra: { chartName: 'other' } })).toEqual([]);
      expect(upgrade(same, swapped)).toEqual(['spec.package.tag']);
      expect(upgrade({ main: {} }, same)).toEqual(['spec.package.tag']);
      expect(upgrade(same, { main: {} })).toEqual(['spec.package.tag']);
      expect(upgrade(same, swapped, { ...developer, role: 'platform' })).toEqual([]);
    },
  );

  test('a specPatch that Kustomize adds on the way counts too, for every module', () => {
    const other = { package: { repository: 'registry.example.com/packages/other', tag: '1' } };
    const swapped = {
      after: { tag: '2' },
      from: packageOf(),
      using: packageOf({ modules: { noname: { chartName: 'other' } } }),
    };
    for (const field of [['spec'], ['spec', 'moduleOverrides'], ['spec', 'specPatchByModule', 'noname']]) {
      for (const edit of [{ after: other }, swapped]) {
        expect(asDeveloper({ before: {}, ...edit, alteredFields: [field] })).toEqual(['forbidden field-forbidden']);
      }
      expect(asDeveloper({ before: {}, after: { tag: '2' }, alteredFields: [field] })).toEqual([]);
    }
    expect(asDeveloper({ before: {}, after: other, alteredFields: [['spec', 'parameters']] })).toEqual([]);
  });

  test('a hidden Context looks like a missing one, and one that is listed already may stay', () => {
    const spec = { contexts: [{ namespace: 'vault', name: 'keys' }] };
    const cluster = { objects: [context('keys', {}, {}, 'vault')] };
    const hidden = plan({ after: spec, actor: developer, cluster }).findings;
    expect(hidden).toMatchObject([{ code: 'context-forbidden', forbidden: true }]);
    expect(plan({ after: spec, actor: developer }).findings).toEqual(hidden);
    expect(asDeveloper({ before: spec, after: spec, cluster })).toEqual([]);
  });
});

describe('curation', () => {
  const curated = (curation) => packageOf({ curation });

  test('an unindexed Package is for platform only, with a warning', () => {
    const using = { unavailable: 'It is not in the catalog' };
    expect(asDeveloper({ before: {}, after: { suspended: true }, using })).toEqual(['forbidden package-unavailable']);
    expect(asDeveloper({ before: {}, using })).toEqual(['forbidden package-unavailable']);
    expect(codes({ before: {}, after: { suspended: true }, using })).toEqual(['warning package-unavailable']);
  });

  test('withheld, blocked and deprecated versions stop a move to them, not a Release that is on them', () => {
    const stay = { before: {}, after: { suspended: true } };
    expect(asDeveloper({ after: {}, using: curated({ withheld: 'Hidden' }) })).toEqual(['forbidden package-withheld']);
    expect(codes({ after: {}, using: curated({ withheld: 'Hidden' }) })).toEqual([]);
    expect(asDeveloper({ ...stay, using: curated({ withheld: 'Hidden' }) })).toEqual([]);
    expect(codes({ after: {}, using: curated({ blocked: 'Loses data' }) })).toEqual(['error package-blocked']);
    expect(codes({ ...stay, using: curated({ blocked: 'Loses data' }) })).toEqual(['warning package-blocked']);
    expect(codes({ after: {}, using: curated({ deprecated: 'Old' }) })).toEqual(['warning package-deprecated']);
  });
});

describe('reach', () => {
  const role = object('ClusterRole', 'x', '  namespace: demo', 'rbac.authorization.k8s.io/v1');

  test.each([
    ['another namespace', { chart: object('ConfigMap', 'x', '  namespace: kube-system') }],
    ['a cluster-wide kind, though it names a namespace', { chart: role }],
    [
      'an item of a list',
      { chart: object('List', 'x', 'items: [{ apiVersion: v1, kind: Namespace, metadata: { name: y1 } }]') },
    ],
    ['a hook', { chart: object('Pod', 'x', '  namespace: other\n  annotations: { helm.sh/hook: pre-install }') }],
    ['a custom kind that sounds cluster-wide', { chart: object('ClusterIssuer', 'x', '', 'cert-manager.io/v1') }],
    ['a module aimed elsewhere', { targetNamespace: 'other', chart: '' }],
  ])('%s is outside, unless curation allows it', (_, module) => {
    expect(asDeveloper({ after: {}, using: moduleOf(module) })).toEqual(['forbidden reach-forbidden']);
    expect(asDeveloper({ after: {}, using: moduleOf(module, { curation: { mayReachOutside: true } }) })).toEqual([]);
    expect(codes({ after: {}, using: moduleOf(module) })).toEqual([]);
  });

  test('what the edit removes counts too', () => {
    const using = moduleOf({ chart: `{{ if .Values.wide }}\n${role}{{ end }}` });
    expect(asDeveloper({ before: { parameters: { wide: true } }, after: {}, using })).toEqual([
      'forbidden reach-forbidden',
    ]);
    expect(asDeveloper({ before: {}, after: { suspended: true }, using })).toEqual([]);
  });

  test("a custom kind's scope comes from its CRD, and a guess is owned up to", () => {
    const using = moduleOf({ chart: object('Tenant', 'x', '', 'example.com/v1') });
    const crds = (namespaced) => [{ name: 'tenants.example.com', group: 'example.com', kind: 'Tenant', namespaced }];
    expect(asDeveloper({ after: {}, using, cluster: { crds: crds(false) } })).toEqual(['forbidden reach-forbidden']);
    expect(asDeveloper({ after: {}, using, cluster: { crds: crds(true) } })).toEqual([]);
    expect(asDeveloper({ after: {}, using })).toEqual(['info check-skipped']);
  });

  test('a module that does not render is an error, but bad parameters can be repaired', () => {
    const using = moduleOf({ chart: '{{ if .Values.stop }}{{ fail "no" }}{{ end }}' });
    expect(asDeveloper({ after: { parameters: { stop: true } }, using })).toEqual(['error chart-failed']);
    expect(asDeveloper({ before: { parameters: { stop: true } }, after: {}, using })).toEqual([
      'forbidden reach-forbidden',
    ]);
    const closed = packageOf({ parameters: { additionalProperties: false } });
    expect(asDeveloper({ before: { parameters: { typo: 1 } }, after: {}, using: closed })).toEqual([]);
  });

  test('a repair cannot remove or move what is outside, and is refused where that is unknown', () => {
    const parameters = { properties: { size: { type: 'integer' } } };
    const repair = (earlier, module, spec = {}) =>
      asDeveloper({
        before: { ...spec, parameters: { size: 'big', ...earlier } },
        after: spec,
        using: moduleOf(module, { parameters }),
      });
    const wide = { chart: `{{ if .Values.wide }}\n${role}{{ end }}` };
    const aimed = { targetNamespace: '{{ .Parameters.home | default "demo" }}' };
    expect([repair({}, wide), repair({}, aimed)]).toEqual([[], []]);
    expect(repair({ wide: true }, wide)).toEqual(['forbidden reach-forbidden']);
    expect(repair({ home: 'other' }, aimed)).toEqual(['forbidden reach-forbidden', 'warning uninstall']);
    expect(repair({ home: 'demo-2' }, aimed, { protected: true })).toEqual(['error protected']);
    expect(asDeveloper({ before: { contexts: [{ name: 'gone' }] }, after: {} })).toEqual(['forbidden reach-forbidden']);
  });
});

describe('uninstalls', () => {
  const switchable = packageOf({ modules: { noname: {}, ui: { enabled: '{{ .Parameters.ui }}' } } });
  const edits = {
    'a deletion': (spec) => ({ before: spec }),
    'a disabled module': (spec) => ({
      before: { ...spec, parameters: { ui: true } },
      after: { ...spec, parameters: { ui: false } },
      using: switchable,
    }),
    'another target namespace': (spec) => ({ before: spec, after: { ...spec, targetNamespace: 'demo-2' } }),
    'another chart': (spec) => ({ before: spec, after: { ...spec, tag: '2' }, from: moduleOf({ chartName: 'old' }) }),
  };

  test.each(Object.entries(edits))('%s needs the name, and is an error on a protected Release', (_, edit) => {
    expect(plan(edit({})).findings).toMatchObject([
      { severity: 'warning', id: expect.stringMatching(/^uninstall-web-/) },
    ]);
    expect(codes(edit({ protected: true }))).toEqual(['error protected']);
  });

  test("protection defaults to the Package's, and cannot be lifted by the edit that uninstalls", () => {
    const using = packageOf({ protected: true });
    expect(codes({ before: {}, using })).toEqual(['error protected']);
    expect(codes({ before: { protected: false }, using })).toEqual(['warning uninstall']);
    expect(codes({ before: {}, after: { protected: false, targetNamespace: 'x' }, using })).toEqual([
      'error protected',
    ]);
  });

  test('a Context of the same Change that disables a module counts, though the Release is edited too', () => {
    const using = packageOf({ modules: { noname: {}, ui: { enabled: '{{ .Context.ui }}' } } });
    const spec = { protected: true, contexts: [{ name: 'team' }] };
    const edit = { before: spec, after: { ...spec, description: 'Tidied' }, using };
    const settingsBefore = clusterOf({ objects: [context('team', { ui: true })] }).settings;
    expect(codes({ ...edit, settingsBefore, cluster: { objects: [context('team', { ui: false })] } })).toEqual([
      'error protected',
    ]);
  });

  test('a move is noticed without the Package too, and enabling a module uninstalls nothing', () => {
    const using = { unavailable: 'Gone' };
    expect(codes({ before: {}, after: { targetNamespace: 'x' }, using })).toContain('warning uninstall');
    expect(
      codes({ before: { parameters: { ui: false } }, after: { parameters: { ui: true } }, using: switchable }),
    ).toEqual([]);
  });
});
