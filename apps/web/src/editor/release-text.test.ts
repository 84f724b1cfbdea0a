import { readPath } from '@slipway/kubocd/editing';
import { describe, expect, test } from 'vitest';
import { redoneOn, releaseIn, withPreset } from './release-text';
import { draftFragment, linkedDraft, standInPaths, withoutSecrets, withUntouchedSecrets } from './stored-draft';

const release = `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: shop
spec:
  description: Café # shown in lists
  parameters:
    replicas: 2
    password: correct-horse
    token: battery-staple
`;
const namespace = 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: shop\n';

describe('a pasted or dropped file', () => {
  test.each([
    ['CRLF', release.replaceAll('\n', '\r\n')],
    ['a byte-order mark', `\ufeff${release}`],
    ['empty documents', `---\n---\n# nothing\n---\n${release}---\n`],
    ['a Namespace beside it', `${namespace}---\n${release}`],
    [
      'what kubectl adds',
      `${release.replace('name: shop', 'name: shop\n  resourceVersion: "7"')}status:\n  phase: READY\n`,
    ],
  ])('gives the same Release with %s', (_, file) => {
    expect(readPath(releaseIn(file))).toEqual(readPath(release));
    expect(releaseIn(file)).toContain('# shown in lists');
  });

  test.each([
    [namespace, undefined, /no document with "kind: Release"/],
    [`${release}---\n${release.replace('name: shop', 'name: blog')}`, undefined, /several Releases \(shop, blog\)/],
    [release, 'blog', /holds shop, but this page edits blog/],
    [`${namespace}---\nkind: Release\nkind: Release\n`, undefined, /^Line 7: /],
    [Buffer.from(release, 'utf16le').toString(), undefined, /not UTF-8/],
  ])('is refused with its cause (%#)', (file, name, message) => {
    expect(() => releaseIn(file, name)).toThrow(message);
  });
});

test('after a conflict, my changes are made again beside theirs', () => {
  const mine = release.replace('replicas: 2', 'replicas: 3').replace('    token: battery-staple\n', '');
  const theirs = (text: string) => `# Reviewed\n${text.replace('Café', 'Shop')}    public: true\n`;
  expect(redoneOn(theirs(release), release, mine)).toBe(theirs(mine));
});

test('one preset replaces another and leaves the rest', () => {
  const small = { name: 'small', parameters: { replicas: 1, resources: { cpu: '50m' } } };
  const large = { name: 'large', parameters: { replicas: 4 } };
  expect(withPreset(withPreset(release, [], small), [small], large)).toBe(
    release.replace('replicas: 2', 'replicas: 4'),
  );
});

test('a shared draft holds no secret, and gets back those that it had not touched', () => {
  const draft = { text: release.replace('battery-staple', 'newly-typed'), base: 'revision' };
  const safe = linkedDraft(`#${draftFragment(withoutSecrets(draft, readPath(release), {}))}`)!;
  expect(JSON.stringify(safe)).not.toMatch(/correct-horse|newly-typed|battery-staple/);

  const { text, base } = withUntouchedSecrets(safe, readPath(release));
  expect(base).toBe('revision');
  expect(standInPaths(readPath(text))).toEqual([['spec', 'parameters', 'token']]);
  expect(text.replace(/token: .*/, 'token: newly-typed')).toBe(draft.text);
});
