import { execFileSync } from 'node:child_process';
import { readYamlDocuments } from '@slipway/gotemplate/yaml';
import { TestRemote } from '@slipway/testbed/git';
import { program } from '@slipway/testbed/programs';
import { expect, it, onTestFinished } from 'vitest';
import { change, create, ref, release, treeOf } from '../../test/gitops-trees.js';
import type { GitopsTree } from './index.js';

it('agrees with Kustomize on what is synced, before and after each edit', () => {
  const files = {
    'kustomization.yaml': 'resources:\n  - blog\n  - ./shop/\n  - loose.yml\n',
    'blog/kustomization.yaml': '\uFEFFnamespace: blog\r\nresources: [web.yaml]\r\n',
    'blog/web.yaml': release('web', null).replaceAll('\n', '\r\n'),
    'blog/parked.yaml': release('parked', null),
    'shop/kustomization.yaml': 'namespace: shop\nresources:\n- inner\n',
    'shop/inner/kustomization.yaml': 'namespace: overridden\nresources:\n- all.yaml\n',
    'shop/inner/all.yaml': `---\n${release('web', 'elsewhere')}--- # Next\n${release('api')}`,
    'loose.yml': release('loose', 'other'),
  };
  const remote = new TestRemote(files);
  onTestFinished(() => remote.remove());
  const steps = [
    (tree: GitopsTree) => create(tree, release('news', 'blog')),
    (tree: GitopsTree) => create(tree, release('cron', 'third')),
    (tree: GitopsTree) => change(tree, ref('web', 'blog'), () => null),
    (tree: GitopsTree) => change(tree, ref('web'), (text) => text.replace('1.0.0', '2.0.0')),
    (tree: GitopsTree) => change(tree, ref('web'), () => null),
    (tree: GitopsTree) => change(tree, ref('api'), () => null),
  ];

  let tree = treeOf(files);
  for (const step of steps) {
    const result = step(tree);
    tree = result.tree;
    remote.write(result.files);
    const built = readYamlDocuments(
      execFileSync(program('kubectl'), ['kustomize', remote.checkout], { encoding: 'utf8' }),
    );
    const synced = tree.documents.filter(({ parked }) => !parked);
    expect(new Set(built.map(({ value }) => value))).toEqual(new Set(synced.map(({ object }) => object)));
  }
});
