import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packToLayout } from '@slipway/artifact';
import { startKubernetes } from '@slipway/testbed/kubernetes';

const root = fileURLToPath(new URL('../../..', import.meta.url));

/** A real API server with the sample dev cluster's Config and Contexts, and the RBAC that Slipway ships. */
export async function startConnectedCluster(folder: string) {
  const kubernetes = await startKubernetes();
  const dev = join(root, 'examples/gitops/clusters/dev');
  await kubernetes.kubectl(['apply', '-f', join(dev, 'namespaces.yaml'), '-f', join(root, 'deploy/rbac.yaml')]);
  const files = ['config.yaml', 'contexts'].flatMap((file) => ['-f', join(dev, file)]);
  await kubernetes.kubectl(['apply', '-f', '-'], 'apiVersion: v1\nkind: Namespace\nmetadata: { name: kubocd }\n');
  await kubernetes.kubectl(['apply', ...files]);
  for (const role of ['slipway-read', 'slipway-diagnose', 'slipway-reconcile', 'slipway-apply']) {
    await kubernetes.kubectl(['create', 'clusterrolebinding', role, `--clusterrole=${role}`, '--user=slipway']);
  }
  const webapp = join(root, 'examples/packages/webapp');
  for (const file of readdirSync(webapp).filter((name) => name.endsWith('.yaml'))) {
    await packToLayout(join(webapp, file), join(folder, 'packages'));
  }
  return {
    kubernetes,
    catalog: [{ prefix: 'registry.example.com/packages', layout: join(folder, 'packages') }],
    kubeconfig: { file: kubernetes.kubeconfig, context: 'slipway' },
  };
}
