import fc from 'fast-check';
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
  salt,
} from '../../../test/plan-input.js';
import { readPath } from '../../editing/index.js';
import { parseRelease } from '../../index.js';
import { isSecretField, maskDocument, maskSettings, previewMasked, stripSecrets } from '../index.js';

const SECRET = 'hunter2-Xq';
const withParameters = (text) => `${release()}  parameters:${text}`;
const blanked = (text) => text.replace(/masked-[0-9a-f]{12}/g, 'M');
const masked = (text, rules) => blanked(maskDocument(text, { salt, ...rules }));

function expectNoLeak(result, secret = SECRET) {
  const text = JSON.stringify(result);
  for (const form of [secret, secret.toUpperCase(), btoa(secret).slice(0, 10)]) expect(text).not.toContain(form);
}

describe('what is secret', () => {
  test.each(
    'password adminPassword bindPW token API_KEY clientSecret secretKey DB_PASS privateKey fernetKey passwordHash db.password credentials'.split(
      ' ',
    ),
  )('%s is', (name) => expect(isSecretField([name])).toBe(true));

  test.each(
    'passwordSecretName existingSecret passwordSecret tlsSecret secretName passwordKey secretKeyKey tokenUrl key bypass maxTokens imagePullSecrets topologyKey'.split(
      ' ',
    ),
  )('%s is not', (name) => expect(isSecretField([name])).toBe(false));

  test('by schema, curation or a configured path; a switch or a choice never by its name', () => {
    expect(isSecretField(['pin'], { format: 'password' })).toBe(true);
    expect(isSecretField(['pin'], { title: 'Admin | PIN | password |' })).toBe(true);
    expect(isSecretField(['users', 0, 'pin'], {}, { secretFields: ['users.*.pin'] })).toBe(true);
    expect(isSecretField(['users', 0, 'pin'], {}, { secretPaths: ['users.pin'] })).toBe(true);
    expect(isSecretField(['env', 'a.b'], {}, { secretPaths: ['env.a.b'] })).toBe(true);
    expect(isSecretField(['users', 0, 'name'], {}, { secretPaths: ['users.pin'] })).toBe(false);
    expect(isSecretField(['usePassword'], { type: 'boolean' })).toBe(false);
    expect(isSecretField(['credentialsSecret', 'clientSecretKey'])).toBe(false);
  });
});

describe('maskDocument', () => {
  test.each([
    ['\n    # why\n    password: S # note\n    user: app\n', '\n    # why\n    password: M # note\n    user: app\n'],
    [' { user: app, password: "S", n: 1 }\n', ' { user: app, password: "M", n: 1 }\n'],
    ['\r\n    token: |\r\n      S\r\n      more\r\n    user: app\r\n', '\r\n    token: M\r\n    user: app\r\n'],
    ['\n    note: &p S\n    password: *p\n', '\n    note: &p M\n    password: *p\n'],
    ['\n    password: 123456\n', '\n    password: M\n'],
    [
      '\n    env: [{ name: DB_PASSWORD, value: S }, { name: A, value: b }]\n',
      '\n    env: [{ name: DB_PASSWORD, value: M }, { name: A, value: b }]\n',
    ],
    ['\n    url: postgres://app:S@db/x\n    args: [--password=S, -v]\n', '\n    url: M\n    args: [M, -v]\n'],
    ['\n    pem: "-----BEGIN EC PRIVATE KEY-----\\nS"\n', '\n    pem: "M"\n'],
    ['\n    # password: S\n    a: b\n', '\n    # password: M\n    a: b\n'],
    [' { password:S }\n', ' { "M" }\n'],
    ['\n    password: "{{ .Context.a | default `S` }}"\n', '\n    password: "M"\n'],
    [
      ' |\n    {{- if .Context.a }}\n    db:\n      password: S{{ .Context.b }}\n\n    {{- end }}\n    host: {{ .Context.host }}\n',
      ' |\n    {{- if .Context.a }}\n    db:\n      password: M\n\n    {{- end }}\n    host: {{ .Context.host }}\n',
    ],
    [' "a: b\\npassword: S\\n"\n', ' "a: b\\npassword: M\\n"\n'],
    [
      ' {}\n  moduleOverrides:\n    - { module: a, specPatch: { values: { token: S } } }\n',
      ' {}\n  moduleOverrides:\n    - { module: a, specPatch: { values: { token: M } } }\n',
    ],
  ])('%j', (written, expected) => {
    expect(masked(withParameters(written.replace(/(?<![A-Z])S(?![A-Z])/g, SECRET)))).toBe(withParameters(expected));
  });

  test('references stay, and so does a text without secrets', () => {
    const text = withParameters(
      '\n    password: "{{ .Context.db.password }}"\n    token: ${TOKEN}\n    passwordSecretName: db\n',
    );
    expect(maskDocument(`\uFEFF---\n${text}`, { salt })).toBe(`\uFEFF---\n${text}`);
  });

  test("kubectl's copy of the spec, a schema's hint and a broken text", () => {
    const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ pin: SECRET }) };
    const schema = { properties: { pin: { $ref: '#/definitions/pin' } }, definitions: { pin: { writeOnly: true } } };
    expectNoLeak(masked(release({ metadata: { annotations }, parameters: { pin: SECRET } }), { schema }));
    const broken = masked(withParameters(`\n    password ${SECRET}\n    pin: [${SECRET}\n`));
    expect(broken).toContain('name: web');
    expectNoLeak(broken);
  });

  test('a stand-in changes with the value, the salt, the field and the Release', () => {
    const standIn = (spec, key = salt) => /masked-\w+/.exec(maskDocument(release(spec), { salt: key }))[0];
    const parameters = { password: 'a' };
    const all = [
      standIn({ parameters }),
      standIn({ parameters: { password: 'b' } }),
      standIn({ parameters }, 'other'),
      standIn({ parameters: { token: 'a' } }),
      standIn({ parameters, name: 'other' }),
      standIn({ parameters, targetNamespace: 'other' }),
    ];
    expect(new Set(all).size).toBe(all.length);
    expect(standIn({ parameters, description: 'Changed' })).toBe(all[0]);
  });

  test('whatever the secret, only it changes', () => {
    fc.assert(
      fc.property(fc.string({ minLength: 1, unit: fc.constantFrom(...'a1 \n:#"\'\\[&*|é'.split('')) }), (text) => {
        const result = maskDocument(release({ parameters: { a: 'b', password: `k${text}`, z: 1 } }), { salt });
        expect(parseRelease(blanked(result)).spec.parameters).toEqual({ a: 'b', password: 'M', z: 1 });
      }),
      { seed: 7 },
    );
  });
});

describe('a plan', () => {
  const values = `url: postgres://app:{{ urlquery .Parameters.password }}@db
encoded: {{ b64enc .Parameters.password }}
shared: {{ .Context.db.token | default "" | upper }}`;
  const using = moduleOf({ values }, { usage: { text: 'Use {{ .Parameters.password }}' } });
  const cluster = { objects: [context('team', { db: { token: SECRET } })] };
  const spec = (password) => ({ contexts: [{ name: 'team' }], parameters: { password } });

  test('covers what is derived from a secret, and still shows that it changed', () => {
    const result = plan({ before: spec(SECRET), after: spec(`${SECRET}2`), using, cluster });
    expectNoLeak(result);
    const [before, after] = [result.before, result.after].map(({ preview }) => preview.modules[0].values);
    expect(after.encoded).not.toBe(before.encoded);
    expect(after.shared).toBe(before.shared);
    expect(result.findings).toEqual([]);
  });

  test('judges the real value, not its stand-in', () => {
    const strict = { properties: { password: { type: 'string', pattern: '^hunter', maxLength: 12 } } };
    const chart = {
      'values.schema.json': JSON.stringify(strict),
      'templates/a.yaml': object('Secret', 'a', 'stringData: {{ toJson .Values }}'),
    };
    const fussy = moduleOf({ chart }, { parameters: strict });
    const { findings, after } = plan({ after: { parameters: { password: SECRET } }, using: fussy });
    expect(findings).toEqual([]);
    expect(after.preview.modules[0].manifests).toHaveLength(1);
    expect(codes({ after: { parameters: { password: 'other' } }, using: fussy })).toEqual(['error parameters-invalid']);
  });

  test.each([
    [
      'beside an invalid field',
      {
        after: { parameters: { password: SECRET, port: 'x' } },
        using: packageOf({ parameters: { properties: { port: { type: 'integer' } } } }),
      },
    ],
    [
      'that a Package quotes',
      {
        after: { parameters: { password: SECRET } },
        using: moduleOf({ values: '{{ fail (b64enc .Parameters.password) }}' }),
      },
    ],
    [
      'that a chart quotes',
      {
        after: { parameters: { password: SECRET } },
        using: moduleOf({ chart: '{{ fail (upper .Values.password) }}' }),
      },
    ],
    [
      'that alone makes a chart fail',
      {
        after: { parameters: { password: SECRET } },
        using: moduleOf({ chart: '{{ if hasPrefix "h" .Values.password }}{{ fail .Values.password }}{{ end }}' }),
      },
    ],
    [
      'that breaks the values',
      {
        after: { parameters: { password: `*${SECRET}` } },
        using: moduleOf({ values: 'a: {{ .Parameters.password }}' }),
      },
    ],
    ['that breaks the template', { after: { parameters: { password: `{{ ${SECRET} }}` } } }],
    ['read as an alias', { after: withParameters(`\n    password: *${SECRET}\n`) }],
    ['read as a tag', { after: withParameters(`\n    password: !${SECRET}!x y\n`) }],
    ['in a text that does not parse', { after: withParameters(`\n    password: "${SECRET}\n`) }],
    [
      'that lost its space',
      {
        after: withParameters(` { password:${SECRET} }\n`),
        using: packageOf({ parameters: { additionalProperties: false } }),
      },
    ],
  ])('keeps a password %s out of its errors', (_, input) => {
    const result = plan(input);
    expect(result.findings[0].severity).toBe('error');
    expectNoLeak(result);
  });

  test('hides a secret that became a name, and one that only the old version marks', () => {
    const named = moduleOf({ chart: object('PersistentVolumeClaim', '{{ .Values.token }}') });
    const deletion = plan({ before: { parameters: { token: SECRET } }, using: named });
    expect(deletion.findings[1].message).toContain('PersistentVolumeClaim demo/(secret)');
    expectNoLeak(deletion);
    const from = packageOf({ curation: { secretFields: ['pin'] } });
    expectNoLeak(
      plan({ before: { parameters: { pin: SECRET } }, after: { tag: '2', parameters: { pin: SECRET } }, from }),
    );
  });

  test('masks the shortest secret, and does not give away one that is an ordinary word', () => {
    const short = plan({
      after: { contexts: [{ name: 'team' }] },
      cluster: { objects: [context('team', { token: 'z9' })] },
    });
    expect(short.after.preview.context.token).toMatch(/^masked-/);
    const messages = (password) => plan({ after: { parameters: { password } }, writesToGit: true }).findings;
    for (const word of ['secret', 'web', 'demo']) expect(messages(word)).toEqual(messages(SECRET));
  });

  test('refuses a stand-in, also the one that a stored draft has', () => {
    const text = release({ parameters: { password: SECRET } });
    expect(codes({ before: text, after: maskDocument(text, { salt }) })).toEqual(['error stand-in-submitted']);
    expect(codes({ after: stripSecrets(text) })).toEqual(['error stand-in-submitted']);
    expectNoLeak(stripSecrets(text));
  });

  test('warns of a new secret in Git, which a cluster can forbid', () => {
    const after = { parameters: { password: SECRET } };
    const forbids = { writesToGit: true, cluster: { forbidsSecretsInGit: true } };
    expect(codes({ after, writesToGit: true })).toEqual(['warning secret-in-git']);
    expect(codes({ after, ...forbids })).toEqual(['error secret-in-git']);
    expect(codes({ before: after, after, ...forbids })).toEqual(['info secret-in-git']);
    expect(codes({ after: { parameters: { passwordSecretName: 'database' } }, ...forbids })).toEqual([]);
    expect(codes({ after })).toEqual([]);
  });

  test.each([
    ['a separator after it', `${withParameters(` { password: ${SECRET} }\n`)}---\n`],
    ['two separators before it', `---\n---\n${withParameters(` { password: ${SECRET} }\n`)}`],
    ['a flow map that is not indented', withParameters(` {\n  password: ${SECRET}\n  }\n`)],
    [
      'a template that is no YAML as it stands',
      withParameters(` |\n    password: ${SECRET}\n    {{ if true }}size: 1{{ else }}size: 2{{ end }}\n`),
    ],
  ])('sees a secret on its way to Git in a document with %s', (_, after) => {
    const forbids = { writesToGit: true, cluster: { forbidsSecretsInGit: true } };
    const planned = plan({ after, ...forbids });
    expect(planned.findings[0]).toMatchObject({ code: 'secret-in-git', severity: 'error' });
    expect(JSON.stringify(planned)).not.toContain(SECRET);
    expect(plan({ before: after, after, ...forbids }).findings.filter((each) => each.severity !== 'info')).toEqual([]);
  });

  test('a stray separator costs neither the preview nor the layout', () => {
    const after = `${withParameters(` { password: ${SECRET}, size: 2 }\n`)}---\n`;
    const { document, preview } = plan({ after }).after;
    expect([blanked(document), preview.parameters.size]).toEqual([after.replace(SECRET, 'M'), 2]);
  });

  test("what another Package's schema marks in a Context is masked, and closed to expressions", () => {
    const contextSchemas = [{ properties: { pin: { writeOnly: true } } }];
    const cluster = { objects: [context('team', { pin: SECRET })] };
    const after = { contexts: [{ name: 'team' }], parameters: { note: '{{ .Context.pin }}' } };
    expect(JSON.stringify(plan({ after, cluster }))).toContain(SECRET);
    const plans = [after, JSON.stringify(cluster.objects[0])].map((each) =>
      plan({ after: each, cluster, contextSchemas }),
    );
    expect(JSON.stringify(plans)).not.toContain(SECRET);
    expect(codes({ after, cluster, contextSchemas, actor: developer })).toEqual(['forbidden expression-forbidden']);
  });

  test('a Release whose Package is not at hand is masked by what is known of it, and a refused one in full', () => {
    const after = { parameters: { pin: SECRET, colour: 'green' } };
    const using = { unavailable: 'No such tag', secrets: { secretFields: ['pin'] } };
    expect(blanked(plan({ after, using }).after.document)).toContain('pin: M\n    colour: green');
    const refused = plan({ after, using: { unavailable: 'No such Package' }, actor: developer });
    expect(blanked(refused.after.document)).toContain('pin: M\n    colour: M');
  });

  test("a configured path covers a patch's values, and an annotation can hold a key", () => {
    const moduleOverrides = [{ module: 'noname', specPatch: { values: { db: { pin: SECRET, size: 2 } } } }];
    const metadata = { annotations: { url: `postgres://app:${SECRET}@db`, 'checksum/secret': 'abc' } };
    const text = masked(release({ moduleOverrides, metadata }), { secretPaths: ['db.pin'] });
    expect(text).not.toContain(SECRET);
    expect(text).toMatch(/checksum\/secret: abc.*size: 2/s);
  });

  test('warns of a default secret that is in use', () => {
    const parameters = {
      properties: { password: { type: 'string', default: SECRET }, secretName: { type: 'string' } },
    };
    const using = moduleOf(
      { values: 'a: {{ .Parameters.secretName | default .Parameters.password }}' },
      { parameters },
    );
    expect(codes({ after: {}, using })).toEqual(['warning secret-default']);
    expectNoLeak(plan({ after: {}, using }));
    expect(codes({ after: {}, using, cluster: { forbidsSecretsInGit: true } })).toEqual(['error secret-default']);
    expect(codes({ after: { parameters: { secretName: 'database' } }, using })).toEqual([]);
    expect(codes({ after: { parameters: { password: 'mine-alone' } }, using })).toEqual([]);
  });
});

test('the browser previews masked settings without false errors, and with the stand-ins of the plan', () => {
  const contextSchema = { properties: { token: { type: 'string', pattern: '^hunter' }, port: { type: 'integer' } } };
  const using = moduleOf({ values: 'a: {{ .Context.token }}' }, { contextSchema });
  const spec = { contexts: [{ name: 'team' }] };
  const previewWith = (values) => {
    const settings = maskSettings(clusterOf({ objects: [context('team', values)] }).settings, { salt });
    expectNoLeak(settings);
    return previewMasked({ release: parseRelease(release(spec)), package: using.loaded, settings });
  };
  const planned = plan({ after: spec, using, cluster: { objects: [context('team', { token: SECRET })] } });
  expect(previewWith({ token: SECRET }).preview.modules[0].values).toEqual(planned.after.preview.modules[0].values);
  expect(previewWith({ token: SECRET, port: 'x' }).error.problems).toMatchObject([{ path: ['port'] }]);
});

test.each(['hosts: [\n    a, b\n    ]', 'hosts: [a,#c\n      b]', 'hosts: [a, "b"]#c'])(
  'a layout that only Go reads is masked by its values, and stays a Release: %j',
  (line) => {
    const after = `${release({ parameters: { password: 'hunter22' } })}    ${line}\n`;
    const { document, preview } = plan({ after }).after;
    const parameters = { password: expect.stringMatching(/^masked-/), hosts: ['a', 'b'] };
    expect([readPath(document, ['spec', 'parameters']), preview.parameters]).toEqual([parameters, parameters]);
  },
);
