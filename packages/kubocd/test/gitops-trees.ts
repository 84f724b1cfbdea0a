import { type DocumentRef, GitopsTree, parseFile, type TreeLayout } from '../src/gitops/index.js';

export function treeOf(files: Record<string, string>, layout: Partial<TreeLayout> = {}): GitopsTree {
  const parsed = new Map(Object.entries(files).map(([path, text]) => [path, parseFile(text)]));
  return GitopsTree.of({ path: '', ...layout }, parsed);
}

export function release(
  name: string,
  namespace: string | null = 'shop',
  spec = '  package:\n    tag: 1.0.0\n',
): string {
  const metadata = `  name: ${name}\n${namespace ? `  namespace: ${namespace}\n` : ''}`;
  return `apiVersion: kubocd.kubotal.io/v1alpha1\nkind: Release\nmetadata:\n${metadata}spec:\n${spec}`;
}

export function namespaceText(name: string): string {
  return `apiVersion: v1\nkind: Namespace\nmetadata:\n  name: ${name}\n`;
}

export function flux(name: string, path: string, spec = '', source = 'flux-system'): string {
  return `---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: ${name}, namespace: flux-system }
spec:
  path: ${path}
  sourceRef: { kind: GitRepository, name: ${source} }
${spec}`;
}

export function ref(name: string, namespace = 'shop', kind: DocumentRef['kind'] = 'Release'): DocumentRef {
  return { kind, namespace, name };
}

/** Edits a document from its current revision, and returns the changed files. */
export function change(tree: GitopsTree, target: DocumentRef, edit: (text: string) => string | null) {
  const current = tree.find(target);
  const result = tree.edit([{ ...target, text: edit(current?.text ?? ''), base: current?.revision }]);
  return { ...result, files: Object.fromEntries(result.files) };
}

export function create(tree: GitopsTree, text: string) {
  return change(tree, tree.identify(text), () => text);
}
