import { expect, test } from 'vitest';
import { clusterOf, codes, config, context, packageOf, plan, release, salt, summary } from '../../test/plan-input.js';
import { contextEffect, planUnderSettings } from './index.js';

const text = JSON.stringify;
const base = context('base', { domain: 'example.com', ui: true, token: 'hunter2' });
const team = context('team', {}, { parents: [{ name: 'base' }] });
const cluster = { objects: [base, team] };
const document = release({ contexts: [{ name: 'team' }] });
const using = packageOf({
  contextSchema: { required: ['domain'] },
  modules: { noname: { values: 'host: {{ .Context.domain }}' }, ui: { enabled: '{{ .Context.ui }}' } },
});

function effectOf(values, facts = cluster) {
  const current = clusterOf(facts);
  const effect = contextEffect(current.settings, [
    { before: text(base), after: values && text(context('base', values)) },
  ]);
  return {
    ...effect,
    plan: planUnderSettings({ document, package: using, cluster: current, salt, settingsAfter: effect.settings }),
  };
}

test('a Context edit affects the Releases that read it, also as a parent, and shows their diff', () => {
  const { affects, plan } = effectOf({ ...base.spec.context, domain: 'example.org' });
  expect([affects(document), affects(release())]).toEqual([true, false]);
  expect([plan.before, plan.after].map(({ preview }) => preview.modules[0].values.host)).toEqual([
    'example.com',
    'example.org',
  ]);
  expect(plan.findings).toEqual([]);
  expect(text(plan)).not.toContain('hunter2');
  expect(effectOf(base.spec.context).affects(document)).toBe(false);
});

test('it names the Releases that it breaks or uninstalls from, but not what was wrong before', () => {
  expect(summary(effectOf({ ui: true }).plan.findings)).toEqual(['error context-invalid']);
  expect(summary(effectOf(undefined).plan.findings)).toEqual(['error context-unresolved']);
  expect(summary(effectOf({ domain: 'example.com', ui: false }).plan.findings)).toEqual(['warning uninstall']);
  expect(effectOf({ ui: false }, { objects: [context('base', {}), team] }).plan.findings).toEqual([]);
});

test('a Context needs a free name and parents that exist and do not lead back to it', () => {
  const withParent = (name) => text(context('base', {}, { parents: [{ name }] }));
  expect(codes({ after: text(team), cluster })).toEqual(['error name-taken']);
  expect(codes({ before: text(base), after: withParent('team'), cluster })).toEqual(['error context-unresolved']);
  expect(codes({ before: text(base), after: withParent('absent'), cluster })).toEqual(['error context-unresolved']);
  expect(codes({ after: text(context('other', {}, { parents: [{ name: 'base' }] })), cluster })).toEqual([]);
});

test('its secrets are masked, and noticed on their way to Git', () => {
  const result = plan({ after: text(base), writesToGit: true });
  expect(result.findings).toMatchObject([{ code: 'secret-in-git', field: ['spec', 'context', 'token'] }]);
  expect(text(result)).not.toContain('hunter2');
});

test('deleting one that is protected is an error, and one that is in use a warning', () => {
  expect(codes({ before: text(context('base', {}, { protected: true })) })).toEqual(['error protected']);
  expect(codes({ before: text(base), cluster })).toEqual(['warning context-in-use']);
  const objects = [team, config({ defaultContexts: [{ namespace: 'demo', name: 'team' }] })];
  expect(codes({ before: text(team), cluster: { objects } })).toEqual(['warning context-in-use']);
  expect(codes({ before: text(team), cluster })).toEqual([]);
});
