import { describe, expect, test } from 'vitest';
import { config, context, failureOf, inputOf, source } from '../../test/render-input.js';
import { fluxObjectsOf, renderRelease } from '../index.js';

const render = (fields) => renderRelease(inputOf(fields));
const valuesOf = (values, fields = {}) => render({ ...fields, module: { values } }).modules[0].values;
const withContext = (values, spec = {}) => ({
  cluster: [context('main', values)],
  spec: { contexts: [{ name: 'main' }], ...spec },
});

describe('values', () => {
  const spec = { parameters: { size: 20971520, country: 'NO', host: 'web\nimage: other' } };

  test.each([
    ['a: "{{ .Parameters.size }}"', { a: '2.097152e+07' }],
    ['a: {{ .Parameters.country }}', { a: false }],
    ['host: {{ .Parameters.host }}', { host: 'web', image: 'other' }],
    ['a: x{{ .Parameters.absent }}', { a: 'x' }],
    ['{a: null, b: {c: {}}, d: [null, {}, [], 0], e: []}', { d: [[], 0], e: [] }],
    [
      { size: '{{ 1 }}', name: '{{ .Release.metadata.name }}' },
      { size: '1', name: 'web' },
    ],
    ['a: {{ include "x" . }}\nb: {{ lookup "" "" "" "" | len }}', { a: 'not implemented', b: 0 }],
    ['a: {{ (fromYaml "b: on").b }}\nc: {{ fromYaml "- 1" | keys | toJson }}', { a: true, c: ['Error'] }],
    ['{{ dict "constructor" (list 1 "1") | toYaml }}', { constructor: [1, '1'] }],
  ])('%j', (template, values) => {
    expect(valuesOf(template, { spec })).toEqual(values);
  });

  test('.Release is the object as KuboCD’s types hold it', () => {
    const written = { contexts: [], suspended: false, protected: false, later: 1 };
    expect(valuesOf('{{ toYaml .Release.spec }}', { spec: written })).toEqual({
      createNamespace: false,
      protected: false,
      targetNamespace: 'demo',
      package: { repository: 'registry.example.com/packages/app', tag: '1.0.0-p01', interval: '5m0s', timeout: '1m0s' },
    });
  });

  test('imageRedirect follows the Config', () => {
    const cluster = [
      config({ imageRedirects: [{ oldPrefix: 'quay.io', newPrefix: 'mirror:5000/q', imagePullSecrets: ['pull'] }] }),
    ];
    expect(valuesOf('{{ imageRedirect "quay.io/a/b:1" $ | toYaml }}', { cluster })).toEqual({
      url: 'mirror:5000/q/a/b:1',
      registry: 'mirror:5000',
      repository: 'mirror:5000/q/a/b',
      baseRepository: 'q/a/b',
      tag: '1',
      imagePullPolicy: '',
      imagePullSecrets: ['pull'],
    });
  });

  test('a change to the model reaches later modules, but not the input or the next render', () => {
    const modules = [
      { name: 'a', source, values: 'seen: {{ .Context.n }}{{ $_ := set .Context "n" 2 }}' },
      { name: 'b', source, values: 'seen: {{ .Context.n }}' },
    ];
    const input = inputOf({ modules, ...withContext({ n: 1 }) });
    for (const rendered of [renderRelease(input), renderRelease(input)]) {
      expect([rendered.context.n, ...rendered.modules.map(({ values }) => values.seen)]).toEqual([1, 1, 2]);
    }
  });

  test('files, DNS and chance give stable placeholders and a notice', () => {
    const module = { values: 'a: {{ readFile "/a" }}\nb: {{ resolveDNS "db" }}\nc: {{ randAlpha 20 }}' };
    const rendered = render({ module });
    expect(rendered.modules[0].values).toMatchObject({ a: 'PLACEHOLDER-file-a', b: 'PLACEHOLDER-dns-db' });
    expect(rendered.notices).toMatchObject([{ code: 'placeholder', kinds: ['dns', 'file', 'random'] }]);
    expect(render({ module })).toEqual(rendered);
  });

  test('a Package with Connections renders with placeholders and says what is missing', () => {
    const schema = {
      parameters: { properties: { db: { type: 'connectionRef', contract: 'database', required: true } } },
    };
    const module = { values: 'host: {{ .Parameters.db.host }}' };
    const rendered = render({ schema, outputs: '[]', module, spec: { parameters: { db: 'main' } } });
    expect([rendered.parameters, rendered.modules[0].values]).toEqual([
      { db: 'main' },
      { host: 'PLACEHOLDER-connection' },
    ]);
    expect(rendered.notices[0].message).toMatch(
      /\(outputs\) are not shown; values from the Connection in parameters\.db/,
    );
  });

  test('the Release adds to the Package’s roles and overrides its description and protection', () => {
    const fields = {
      roles: ['b', '{{ $role }}'],
      templateHeader: '{{ $role := "a" }}',
      description: 'x',
      protected: true,
    };
    expect(render({ ...fields, spec: { roles: ['b', 'B'], description: 'mine', protected: false } })).toMatchObject({
      roles: ['B', 'a', 'b'],
      description: 'mine',
      protected: false,
    });
  });

  test.each([
    [{ values: 'a: 1\nb: {{ .Context.x.y }}' }, /^modules\[0\]\.values, line 2, column \d+: nil pointer.*guard it/],
    [{ values: '{{ eq 1.5 1 }}' }, /compare with 1\.0/],
    [{ values: '{{ required "set the host" .Parameters.host }}' }, /set the host/],
    [{ values: 'a: {{ "b: c" }}' }, /not render to valid YAML: at line 1, column 5 of the result/],
    [{ values: '- a' }, /must render to a map, but renders to a list/],
    [{ values: '{{ range 100000 }}{{ range 100000 }}{{ end }}{{ end }}' }, /loops or grows without end/],
    [{ enabled: '{{ .Parameters.absent }}' }, /true or false, but renders to nothing/],
    [{ timeout: '1d' }, /The largest unit is h/],
    [{ dependsOn: ['other'] }, /names "other", which is no module/],
    [{ onFailureStrategy: 'stop' }, /names the strategy "stop"/],
  ])('%j fails', (module, message) => {
    const failure = failureOf(() => render({ module, templateHeader: '{{- /* two\nlines */ -}}' }));
    expect(failure).toMatchObject({ stage: 'render', module: 'main', message: expect.stringMatching(message) });
  });
});

describe('parameters', () => {
  const parametersOf = (parameters, fields = {}) =>
    render({ ...fields, ...withContext({ domain: 'example.com', motd: 'say "hi"' }, { parameters }) }).parameters;

  test.each([
    [
      { host: 'a.{{ .Context.domain }}', text: '<&>\u2028' },
      { host: 'a.example.com', text: '<&>\u2028' },
    ],
    [{ text: '{{`{{`}} x }}' }, { text: '{{ x }}' }],
    ['port: {{ add 1 2 }}\nmotd: {{ quote .Context.motd }}', { port: 3, motd: 'say "hi"' }],
  ])('%j', (parameters, expected) => {
    expect(parametersOf(parameters)).toEqual(expected);
  });

  test.each([
    [
      { rules: [{ text: '{{ $labels.pod }}' }] },
      /^spec\.parameters\.rules\[0\]\.text: undefined variable.*write \{\{`\{\{`\}\}/,
    ],
    [{ a: '{{ 1 }}', b: '{{ upper "x" }}' }, /^spec\.parameters\.b: .*backquotes/],
    [{ motd: '{{ .Context.motd }}' }, /^spec\.parameters\.motd: the result of its expression holds a quote/],
    [{ text: 'a\x7f' }, /^spec\.parameters\.text holds an invisible control character/],
    ['port: 80', /must render to a map, but renders to text\. Write a map/],
  ])('%j fails', (parameters, message) => {
    expect(failureOf(() => parametersOf(parameters))).toMatchObject({
      stage: 'parameters',
      message: expect.stringMatching(message),
    });
  });

  const schema = {
    parameters: {
      properties: {
        db: { properties: { port: { type: 'integer', default: 5432 }, password: { type: 'string', minLength: 8 } } },
      },
    },
  };

  test('they are merged over the defaults and validated, and no value is quoted', () => {
    expect(parametersOf({ db: { password: 'long enough' } }, { schema })).toEqual({
      db: { port: 5432, password: 'long enough' },
    });
    const failure = failureOf(() => parametersOf({ db: { password: 'hunter2' } }, { schema }));
    expect(failure.message).toBe('spec.parameters.db.password must have at least 8 characters.');
    expect(JSON.stringify(failure)).not.toContain('hunter2');
  });

  test('a Package without a schema takes none', () => {
    expect(() => parametersOf({ a: 1 }, { schema: {} })).toThrow('spec.parameters.a is not a known field.');
  });

  test('substitutes reach expressions and templates, and validation can be left out', () => {
    const fields = withContext({ token: 'real' }, { parameters: { db: { password: '{{ .Context.token }}' } } });
    const substitute = { context: () => ({ token: 'fake' }), parameters: ({ db }) => ({ db: { ...db, port: 1 } }) };
    const input = inputOf({ ...fields, schema, module: { values: '{{ toYaml .Parameters.db }}' } });
    expect(renderRelease({ ...input, substitute, skipValidation: true }).modules[0].values).toEqual({
      password: 'fake',
      port: 1,
    });
  });
});

describe('Flux objects', () => {
  const cluster = [
    config({
      defaultOnFailureStrategy: 'retry',
      onFailureStrategies: [
        { name: 'retry', strategy: { install: { remediation: { retries: 3 } } } },
        { name: 'stop', strategy: { upgrade: { cleanupOnFail: true } } },
      ],
      specPatch: { maxHistory: 1, test: {} },
      packageRedirects: [
        { oldPrefix: 'registry.example.com', newPrefix: 'mirror.example.com', secretRef: { name: 'pull' } },
      ],
    }),
  ];
  const specOf = (spec) =>
    render({ cluster, spec, module: { specPatch: { maxHistory: 2 } } }).modules[0].helmReleaseSpec;

  test('patches apply from the Config’s to the Release’s', () => {
    expect(specOf({ createNamespace: true })).toMatchObject({
      maxHistory: 2,
      test: {},
      timeout: '2m0s',
      install: { createNamespace: true, remediation: { retries: 3 } },
    });
    const overridden = specOf({
      moduleOverrides: [{ module: 'main', onFailureStrategy: 'stop', timeout: '90s', specPatch: { maxHistory: 3 } }],
    });
    expect(overridden).toMatchObject({ maxHistory: 3, timeout: '1m30s', upgrade: { cleanupOnFail: true } });
    expect(overridden.install).toEqual({});
    expect(specOf({ specPatchByModule: { main: { maxHistory: 4 } } })).toMatchObject({ maxHistory: 4 });
    expect(() => specOf({ moduleOverrides: [{ module: 'main' }, { module: 'main' }] })).toThrow(/a second time/);
  });

  test('there are two sources, and a HelmRelease for each enabled module', () => {
    const modules = [
      { name: 'noname', source },
      { name: 'ui', source, dependsOn: ['noname'] },
      { name: 'off', source, enabled: 'F' },
    ];
    const input = inputOf({ cluster, modules });
    const objects = fluxObjectsOf(input, renderRelease(input));
    expect(objects.map(({ kind, metadata }) => [kind, metadata.name].join(' '))).toEqual([
      'OCIRepository kcd-web',
      'HelmRepository kcd-web',
      'HelmRelease web',
      'HelmRelease web-ui',
    ]);
    expect(objects[0].spec).toMatchObject({
      url: 'oci://mirror.example.com/packages/app',
      ref: { tag: '1.0.0-p01' },
      secretRef: { name: 'pull' },
    });
    expect(objects[3].spec.dependsOn).toEqual([{ name: 'web', namespace: 'demo' }]);
  });
});
