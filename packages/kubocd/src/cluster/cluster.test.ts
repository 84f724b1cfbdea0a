import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { config, context, failureOf, inputOf } from '../../test/render-input.js';
import {
  explainContext,
  explainContextObject,
  readSettings,
  redirectPackage,
  renderRelease,
  resolveConfig,
  settingsUsedBy,
} from '../index.js';

const refs = (...names) => names.map((name) => ({ name }));

describe('Configs', () => {
  test('those of the controller’s namespace add up in the order of their names', () => {
    const merged = resolveConfig(
      readSettings([
        config({ clusterRoles: ['dns'], defaultHelmTimeout: '90s' }, 'conf2'),
        config({ clusterRoles: ['ingress'], defaultHelmTimeout: '5m', specPatch: { maxHistory: 1 } }, 'conf10'),
        config({ clusterRoles: ['other'] }, 'conf3', 'demo'),
      ]),
    );
    expect(merged).toMatchObject({ clusterRoles: ['ingress', 'dns'], helmTimeout: '1m30s', helmInterval: '30m0s' });
    expect(merged.specPatch).toEqual({});
  });

  test.each([
    [[config({ defaultOnFailureStrategy: 'a', onFailureStrategies: [{ name: 'a' }] })], /no Config has an entry/],
    [[config({ defaultOnFailureStrategy: 'a' }, 'one'), config({ defaultOnFailureStrategy: 'b' }, 'two')], /Keep one/],
  ])('a default strategy must be one that exists %#', (objects, message) => {
    expect(() => resolveConfig(readSettings(objects))).toThrow(message);
  });

  test.each([
    [[{ oldPrefix: 'other.io', newPrefix: 'x' }], 'quay.io/a/app'],
    [[{ oldPrefix: 'quay.io', newPrefix: 'mirror:5000/q' }], 'mirror:5000/q/a/app'],
    [
      [
        { oldPrefix: 'quay.io/a', newPrefix: '' },
        { oldPrefix: 'quay.io', newPrefix: 'x' },
      ],
      'quay.io/a/app',
    ],
  ])('the first matching redirect applies %#', (redirects, repository) => {
    expect(redirectPackage({ repository: 'quay.io/a/app', tag: '1' }, redirects)).toMatchObject({
      repository,
      tag: '1',
    });
  });
});

describe('Contexts', () => {
  const cluster = [
    config({ defaultContexts: refs('company'), defaultNamespaceContexts: ['project', 'absent'] }),
    context('company', { domain: 'example.com', tls: { issuer: 'public', days: 90 }, zones: ['a', 'b'] }, {}, 'kubocd'),
    context('project', { zones: ['c'] }),
    context('base', { tls: { issuer: 'internal' } }),
    context('team', { tls: { days: null } }, { parents: refs('base') }),
    context('unused', {}),
  ];
  const schema = { context: { properties: { domain: { type: 'string', default: 'local' } } } };
  const input = inputOf({ cluster, schema, spec: { contexts: refs('team') } });

  test('maps merge and all else replaces, from the defaults to the Release’s', () => {
    expect(renderRelease(input)).toMatchObject({
      contexts: ['kubocd:company', 'demo:project', 'demo:team'],
      context: { domain: 'example.com', tls: { issuer: 'internal', days: null }, zones: ['c'] },
    });
  });

  test('skipDefaultContext leaves the schema’s defaults', () => {
    const rendered = renderRelease(inputOf({ cluster, schema, spec: { skipDefaultContext: true } }));
    expect([rendered.contexts, rendered.context]).toEqual([[], { domain: 'local' }]);
  });

  test('each value names its layer and what it overrode', () => {
    const { layers, values } = explainContext(input.release, input.settings, input.package.definition);
    expect(layers.map(({ origin }) => origin)).toEqual(['schema', 'cluster', 'namespace', 'release', 'release']);
    expect(layers[3]).toMatchObject({ name: 'demo:base', parentOf: 'demo:team' });
    const rows = values.map(({ path, layer, overrode }) => [
      path.join('.'),
      layer.name,
      ...overrode.map((old) => [old.layer.name, old.value]),
    ]);
    expect(rows).toEqual([
      ['domain', 'kubocd:company', ['schema defaults', 'local']],
      ['tls.days', 'demo:team', ['kubocd:company', 90]],
      ['tls.issuer', 'demo:base', ['kubocd:company', 'public']],
      ['zones', 'demo:project', ['kubocd:company', ['a', 'b']]],
    ]);
  });

  test('what a Release uses includes parents and absent Contexts', () => {
    const used = settingsUsedBy(input.release, input.settings);
    expect(used.contexts.map(({ metadata }) => metadata.name)).toEqual(['company', 'project', 'team', 'base']);
    expect([used.absent, used.configs.length]).toEqual([['demo:absent'], 1]);
  });

  test.each([
    [[], /demo:a does not exist/],
    [[context('a', {}, { parents: refs('b') })], /demo:a has the parent demo:b, which does not exist/],
    [[context('a', {}, { parents: refs('b') }), context('b', {}, { parents: refs('a') })], /demo:a → demo:b → demo:a/],
    [[context('a', undefined)], /has no spec.context/],
  ])('a broken chain is named %#', (objects, message) => {
    const failure = failureOf(() => renderRelease(inputOf({ cluster: objects, spec: { contexts: refs('a') } })));
    expect(failure).toMatchObject({ stage: 'context', message: expect.stringMatching(message) });
  });

  test('shared parents are resolved once, however many paths lead to them', () => {
    const chain = Array.from({ length: 60 }, (_, n) =>
      context(`c${n}`, { n }, { parents: n ? refs(`c${n - 1}`, `c${n - 1}`) : [] }),
    );
    const settings = readSettings(chain);
    const [value] = explainContextObject(settings.contexts.at(-1), settings).values;
    expect([value.value, value.overrode.length]).toEqual([59, 59]);
  });

  test('the explained values are the rendered ones', () => {
    const key = fc.constantFrom('a', 'b', '__proto__', 'constructor');
    const { map } = fc.letrec((tie) => ({
      map: fc
        .array(fc.tuple(key, fc.oneof({ maxDepth: 3 }, fc.constantFrom(1, null, []), tie('map'))), { maxLength: 3 })
        .map(Object.fromEntries),
    }));
    const leaves = (object, path = []) =>
      Object.keys(object)
        .sort()
        .flatMap((name) => {
          const value = object[name];
          return value && Object.keys(value).length > 0 ? leaves(value, [...path, name]) : [[[...path, name], value]];
        });
    const property = fc.property(map, map, map, (one, two, three) => {
      const objects = [context('one', one), context('two', two), context('three', three, { parents: refs('two') })];
      const each = inputOf({ cluster: objects, schema: {}, spec: { contexts: refs('one', 'three') } });
      const explained = explainContext(each.release, each.settings).values.map(({ path, value }) => [path, value]);
      expect(explained).toEqual(leaves(renderRelease(each).context));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
