import type { Json } from '@slipway/gotemplate';
import { chart, needs, showing, type Case, type TextFiles } from './fixtures.js';

// The quick tests check these results, and the full tests check that Helm prints the same text.

const values = showing('.Values');
const named = (name: string, more = {}) => chart(name, { files: showing('.Chart.Name'), ...more });
const evaluating = (name: string, expression: string, shown: Json, files: TextFiles = {}) => ({
  name,
  files: chart('web', { files: { ...showing(expression), ...files } }),
  shown: [shown],
});
const data = {
  'conf/a.ini': 'a\nb\n',
  'conf/b.txt': 'é',
  'conf/deep/c.ini': 'c',
  'z.bin': new Uint8Array([0xff, 0, 1]),
};
const globbing = (pattern: string, shown: string[]) => ({
  name: `.Files.Glob ${pattern}`,
  files: chart('web', {
    files: {
      ...data,
      'templates/a.yaml': `shown: [{{ range $path, $_ := .Files.Glob "${pattern}" }}{{ $path }},{{ end }}]`,
    },
  }),
  shown: [shown],
});

/** `shown` is that field of each manifest, in their order. */
export const RENDERED: (Case & { shown: Json[] })[] = [
  {
    name: 'given values merge over defaults, and lists replace',
    files: chart('web', { values: { a: { b: 1, c: [1, 2] }, d: 'x', e: { f: 1 } }, files: values }),
    values: { a: { c: [3] }, d: { now: 'a table' }, e: 'text' },
    shown: [{ a: { b: 1, c: [3] }, d: { now: 'a table' }, e: 'text' }],
  },
  {
    name: 'null removes a default, and stays where there is none',
    files: chart('web', { values: { a: 1, b: { c: 1, empty: null, unset: null }, d: null }, files: values }),
    values: { a: null, b: { c: null, empty: null, other: null }, e: null },
    shown: [{ b: { empty: null, other: null }, e: null }],
  },
  {
    name: "null removes a subchart's default",
    files: chart('web', {
      meta: needs({ name: 'db' }),
      charts: [chart('db', { values: { a: 1, b: { c: 1, d: 2 } }, files: values })],
    }),
    values: { db: { a: null, b: { c: null } } },
    shown: [{ b: { d: 2 }, global: {} }],
  },
  {
    name: 'globals flow down and the parent wins',
    files: chart('web', {
      values: { global: { a: 'web', table: { x: 1 } } },
      files: showing('.Values.global'),
      charts: [
        chart('db', { values: { global: { a: 'db', b: 'db', table: { y: 2 } } }, files: showing('.Values.global') }),
      ],
    }),
    shown: [
      { a: 'web', b: 'db', table: { x: 1, y: 2 } },
      { a: 'web', table: { x: 1 } },
    ],
  },
  {
    name: 'one subchart runs under two aliases',
    files: chart('web', {
      meta: needs({ name: 'db', alias: 'first' }, { name: 'db', alias: 'second' }),
      values: { second: { size: 2 } },
      charts: [chart('db', { values: { size: 1 }, files: showing('list .Chart.Name .Values.size .Template.Name') })],
    }),
    shown: [
      ['first', 1, 'web/charts/first/templates/show.yaml'],
      ['second', 2, 'web/charts/second/templates/show.yaml'],
    ],
  },
  {
    name: 'the first condition with a boolean decides, before tags',
    files: chart('web', {
      meta: needs(
        { name: 'a', condition: 'absent,text,no,yes' },
        { name: 'b', condition: 'yes', tags: ['off'] },
        { name: 'c', tags: ['off', 'unset'] },
        { name: 'd', tags: ['off', 'on'] },
        { name: 'e', condition: 'e.enabled' },
      ),
      charts: [...['a', 'b', 'c', 'd'].map((name) => named(name)), named('e', { values: { enabled: false } })],
    }),
    values: { text: 'false', no: false, yes: true, tags: { off: false, on: true } },
    shown: ['b', 'd'],
  },
  {
    name: 'conditions of a nested subchart read its own values',
    files: chart('web', {
      meta: needs({ name: 'db', alias: 'store' }),
      charts: [named('db', { meta: needs({ name: 'ui', condition: 'ui.on' }), charts: [named('ui')] })],
    }),
    values: { store: { ui: { on: false } }, ui: { on: true } },
    shown: ['store'],
  },
  {
    name: 'a subchart of another version keeps its name',
    files: chart('web', { meta: needs({ name: 'db', version: '2.x', alias: 'store' }), charts: [named('db')] }),
    shown: ['db'],
  },
  {
    name: 'import-values fill what the parent leaves unset',
    files: chart('web', {
      meta: needs({ name: 'db', 'import-values': ['data', { child: 'net', parent: 'from.db' }, 'absent'] }),
      values: { from: { db: { port: 1 } } },
      files: showing('omit .Values "db"'),
      charts: [chart('db', { values: { exports: { data: { user: 'app' } }, net: { port: 5432, host: 'db' } } })],
    }),
    shown: [{ from: { db: { host: 'db', port: 1 } }, user: 'app' }],
  },
  {
    name: 'an older chart declares dependencies in requirements.yaml',
    files: chart('web', {
      meta: { apiVersion: 'v1' },
      files: { 'requirements.yaml': JSON.stringify(needs({ name: 'db', alias: 'store' })) },
      charts: [named('db')],
    }),
    shown: ['store'],
  },
  {
    name: "a library chart only lends definitions, and the parent's replace them",
    files: chart('web', {
      files: {
        ...showing('list (include "a" .) (include "b" .)'),
        'templates/_own.tpl': '{{ define "b" }}web{{ end }}',
      },
      charts: [
        chart('lib', {
          meta: { type: 'library' },
          files: {
            'templates/_lib.tpl': '{{ define "a" }}lib{{ end }}{{ define "b" }}lib{{ end }}',
            'templates/x.yaml': '{{ broken',
          },
        }),
      ],
    }),
    shown: [['lib', 'web']],
  },
  {
    name: 'a parent reads what its subchart has set',
    files: chart('web', {
      files: showing('list .Values.db.made .Subcharts.db.Values.made .Subcharts.db.Chart.IsRoot'),
      charts: [chart('db', { files: { 'templates/a.yaml': '{{ $_ := set .Values "made" 1 }}' } })],
    }),
    shown: [[1, 1, false]],
  },
  {
    name: 'Chart.yaml is read as Go reads it',
    files: {
      ...showing(
        'list .Chart.Version .Chart.AppVersion .Chart.Description .Chart.Keywords .Chart.Annotations .Chart.Maintainers .Chart.APIVersion',
      ),
      'Chart.yaml':
        '\ufeffname: web\r\nversion: 1.2\r\nappversion: 1.10\r\ndescription: "a\\tb\\0"\r\nkeywords: [0.1234567891]\r\nannotations: {a: yes}\r\nmaintainers: [{name: team}]\r\n',
    },
    shown: [['1.2', '1.1', 'a b', ['0.12345679'], { a: 'true' }, [{ Email: '', Name: 'team', URL: '' }], 'v1']],
  },
  {
    name: 'values.yaml may hold several documents',
    files: chart('web', {
      files: { ...values, 'values.yaml': '---\na: {b: 1}\n---\n# none\n---\na: {c: 2}\nd: |\n  end' },
    }),
    shown: [{ a: { b: 1, c: 2 }, d: 'end\n' }],
  },
  {
    name: 'inherited names are ordinary keys',
    files: chart('web', { files: { ...values, 'values.yaml': '__proto__: {a: 1}\nconstructor: 2\n' } }),
    values: JSON.parse('{"__proto__": {"b": 2}}'),
    shown: [JSON.parse('{"__proto__": {"a": 1, "b": 2}, "constructor": 2}')],
  },
  {
    name: 'manifests go by kind, then by file, with hooks last and unknown hooks dropped',
    files: chart('web', {
      files: {
        'crds/a.yaml': '# Two\n---\nshown: 0\n---\nshown: 1\n',
        'crds/README.md': 'not a manifest',
        'templates/a.yaml': [
          'kind: Pod\nshown: 8\nmetadata: {annotations: {helm.sh/hook: "Pre-Install, test-success"}}\n\n',
          'kind: Pod\nshown: never\nmetadata: {annotations: {helm.sh/hook: crd-install}}',
          'kind: Zebra\nshown: 7',
          '# nothing',
          'kind: Service\nshown: 3',
        ].join('\n---\n'),
        'templates/b.yaml':
          '---\n---\nkind: Ant\nshown: 6\n--- # two\nkind: Service\nshown: 4\n---\nkind: Secret\nshown: 2\n\n',
        'templates/c/d.txt': 'kind: Ingress\r\nshown: 5\r\n---\r\n',
        'templates/NOTES.txt': 'not: [yaml',
      },
    }),
    shown: [0, 1, 2, 3, 4, 5, 6, 7, 8],
  },
  evaluating('.Release', '.Release', {
    IsInstall: true,
    IsUpgrade: false,
    Name: 'demo',
    Namespace: 'apps',
    Revision: 1,
    Service: 'Helm',
  }),
  evaluating('.Capabilities.KubeVersion', 'list .Capabilities.KubeVersion .Capabilities.KubeVersion.GitVersion', [
    { Version: 'v1.34.2-gke.1', Major: '1', Minor: '34' },
    'v1.34.2-gke.1',
  ]),
  evaluating(
    '.Capabilities.APIVersions',
    'list (.Capabilities.APIVersions.Has "apps/v1") (.Capabilities.APIVersions.Has "apps/v1/Deployment") (len .Capabilities.APIVersions)',
    [true, false, 55],
  ),
  evaluating("the common test for Helm's version", 'regexMatch "{(v[0-9])*[^}]*}}$" (toString .Capabilities)', true),
  evaluating(
    'the methods of .Values',
    'list .Values.AsMap (.Values.Table "a").YAML (.Values.PathValue "a.b")',
    [{ a: { b: 1 } }, 'b: 1\n', 1],
    { 'values.yaml': 'a: {b: 1}\n' },
  ),
  evaluating(
    'tpl',
    'tpl "{{ define `x` }}{{ .Release.Name }}{{ end }}{{ include `x` . }}{{ .Values.absent }}" . | upper',
    'DEMO',
  ),
  evaluating('include of a file', 'include (print .Template.BasePath "/_text") .Chart', 'web', {
    'templates/_text': '{{ .Name }}',
  }),
  evaluating('required', 'list (required "" false) (required "" 0) (required "" list)', [false, 0, []]),
  evaluating('lookup and DNS', 'list (lookup "v1" "Secret" "a" "b") (getHostByName "localhost")', [{}, '']),
  evaluating('toYaml', 'list (toYaml (dict "a" (list 1))) (toYamlPretty (dict "a" (list 1))) (mustToYaml nil)', [
    'a:\n- 1',
    'a:\n  - 1',
    'null',
  ]),
  evaluating(
    'toToml and fromToml',
    'list (toToml (dict "a" (dict "b" 1))) (mustToToml (dict "a" "x")) (fromToml "a = 1")',
    ['[a]\n  b = 1\n', 'a = "x"\n', { a: 1 }],
  ),
  evaluating(
    'fromYaml',
    'list (fromYaml "a: no") (fromYaml "") (fromYamlArray "- 1") (fromYaml "text") (keys (fromYaml "a: ["))',
    [
      { a: false },
      {},
      [1],
      {
        Error:
          'error unmarshaling JSON: while decoding JSON: json: cannot unmarshal string into Go value of type map[string]interface {}',
      },
      ['Error'],
    ],
  ),
  evaluating('fromJson', 'list (fromJson `{"a":1}`) (fromJsonArray "[1]") (keys (fromJson "x"))', [
    { a: 1 },
    [1],
    ['Error'],
  ]),
  evaluating(
    '.Files.Get',
    'list (.Files.Get "conf/b.txt") (.Files.Get "values.yaml") (.Files.Get "z.bin" | b64enc)',
    ['é', '', '/wAB'],
    data,
  ),
  evaluating(
    '.Files as bytes',
    'list (.Files.GetBytes "z.bin") (index .Files "conf/b.txt" | toString) (len .Files)',
    ['/wAB', 'é', 4],
    data,
  ),
  evaluating('.Files.Lines', 'list (.Files.Lines "conf/a.ini") (.Files.Lines "absent")', [['a', 'b'], []], data),
  evaluating(
    '.Files.AsConfig',
    'list (.Files.Glob "conf/*").AsConfig (.Files.Glob "z*").AsSecrets (.Files.Glob "none").AsConfig',
    ['a.ini: |\n  a\n  b\nb.txt: é', 'z.bin: /wAB', '{}'],
    data,
  ),
  evaluating(
    'a copy of the whole scope',
    'list ((deepCopy .).Files.Get "conf/b.txt") ((deepCopy .).Capabilities.APIVersions.Has "v1")',
    ['é', true],
    data,
  ),
  {
    name: 'the Kubernetes version prints as text only on its own',
    files: chart('web', {
      files: { 'templates/a.yaml': 'shown: [{{ .Capabilities.KubeVersion }}, {{ quote .Capabilities.KubeVersion }}]' },
    }),
    shown: [['v1.34.2', '{v1.34.2-gke.1 v1.34.2 1 34}']],
  },
  globbing('conf/*', ['conf/a.ini', 'conf/b.txt']),
  globbing('**.ini', ['conf/a.ini', 'conf/deep/c.ini']),
  globbing('conf/**/*.ini', ['conf/deep/c.ini']),
  globbing('conf/**/a.ini', ['conf/a.ini']),
  globbing('conf/?.{txt,bin}', ['conf/b.txt']),
  globbing('conf/[!b-z].*', ['conf/a.ini']),
  globbing('[', ['conf/a.ini', 'conf/b.txt', 'conf/deep/c.ini', 'z.bin']),
];

const withTemplate = (text: string) => chart('web', { files: { 'templates/a.yaml': text } });
const schema = { 'values.schema.json': JSON.stringify({ required: ['size'], properties: { mode: { enum: ['a'] } } }) };

export const REFUSED: (Case & { message: string | RegExp })[] = [
  { name: 'a broken lock', files: chart('web', { files: { 'Chart.lock': 'a: [' } }), message: 'Chart.lock: line 1' },
  {
    name: 'values on the line of ---',
    files: chart('web', { files: { 'values.yaml': 'a: 1\n--- {b: 2}' } }),
    message: 'line 2: only a comment',
  },
  { name: 'no Chart.yaml', files: { 'values.yaml': '' }, message: 'Chart.yaml is missing' },
  { name: 'no name', files: chart(''), message: 'Chart.yaml: name is required' },
  { name: 'a path as the name', files: chart('../web'), message: 'name "../web" is not allowed' },
  { name: 'a bad version', files: chart('web', { meta: { version: 'one' } }), message: 'Chart.yaml: version "one"' },
  { name: 'an unknown apiVersion', files: chart('web', { meta: { apiVersion: 'v9' } }), message: 'must be v1 or v2' },
  { name: 'an unknown type', files: chart('web', { meta: { type: 'app' } }), message: 'application or library' },
  { name: 'text for a list', files: chart('web', { meta: { keywords: 'a' } }), message: 'keywords must be a list' },
  { name: 'a library chart', files: chart('web', { meta: { type: 'library' } }), message: 'cannot be installed' },
  { name: 'a missing dependency', files: chart('web', { meta: needs({ name: 'db' }) }), message: 'depends on db' },
  {
    name: 'a dependency named twice',
    files: chart('web', { meta: needs({ name: 'db' }, { name: 'db' }), charts: [chart('db')] }),
    message: 'more than one',
  },
  {
    name: 'a bad alias',
    files: chart('web', { meta: needs({ name: 'db', alias: 'a.b' }), charts: [chart('db')] }),
    message: 'dependencies[0].alias',
  },
  {
    name: 'a stray file in charts/',
    files: chart('web', { files: { 'charts/README.md': 'x' } }),
    message: 'charts/README.md: Chart.yaml is missing',
  },
  {
    name: 'another Kubernetes version',
    files: chart('web', { meta: { kubeVersion: '>=1.35' } }),
    message: 'requires Kubernetes >=1.35, not v1.34.2',
  },
  {
    name: 'broken values.yaml',
    files: chart('web', { files: { 'values.yaml': 'a: 1\nb: [\n' } }),
    message: /web\/values.yaml: line \d/,
  },
  {
    name: 'a list as values.yaml',
    files: chart('web', { files: { 'values.yaml': '- a\n' } }),
    message: 'must be a mapping',
  },
  {
    name: "text as a subchart's values",
    files: chart('web', { charts: [chart('db')] }),
    values: { db: 'x' },
    message: 'subchart db must be a mapping',
  },
  {
    name: "values against a subchart's schema",
    files: chart('web', { charts: [chart('db', { files: schema })] }),
    values: { db: { mode: 'b' } },
    message: /- db.size is required\n- db.mode .*\["a"\]/,
  },
  {
    name: 'a missing required value',
    files: withTemplate('\n{{ required "size is needed" .Values.size }}'),
    message: /web\/templates\/a.yaml:2.*size is needed/,
  },
  { name: 'env', files: withTemplate('# {{ env "HOME" }}'), message: 'function "env" not defined' },
  {
    name: 'endless recursion',
    files: withTemplate('{{ define "a" }}{{ include "a" . }}{{ end }}{{ include "a" . }}'),
    message: /deep|nested/,
  },
  {
    name: 'output that is not YAML',
    files: withTemplate('a: 1\n---\na: b: c\n'),
    message: 'document 2 of the output of web/templates/a.yaml: line 1',
  },
  { name: 'output that is not a mapping', files: withTemplate('text'), message: 'the document must be a mapping' },
  {
    name: 'a nested annotation',
    files: withTemplate('metadata: {annotations: {a: {b: c}}}'),
    message: 'metadata.annotations.a must be text',
  },
  {
    name: 'the lines of an empty file',
    files: chart('web', { files: { ...showing('.Files.Lines "a"'), a: '' } }),
    message: 'empty file a',
  },
];
