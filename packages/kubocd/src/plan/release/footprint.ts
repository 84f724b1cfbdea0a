import { helmReleaseNameOf, targetNamespaceOf } from '../../index.js';
import { jsonAt, listAt, textAt } from '../../json.js';
import type { Footprint } from '../output.js';
import { isBuiltIn } from './kinds.js';
import { isCrd, typeDefinedBy, type RenderedObject } from './objects.js';
import { isComplete, type Side } from './side.js';

export function footprintOfSide(side: Side): Footprint {
  const { release, preview, modules, objects } = side;
  const creating = modules.filter((module) => jsonAt(module.helmReleaseSpec, 'install', 'createNamespace') === true);
  const targetNamespace = targetNamespaceOf(release);
  return {
    namespace: release.metadata.namespace,
    name: release.metadata.name,
    targetNamespace,
    mayReachOutside: side.curation.mayReachOutside ?? false,
    renders: preview !== undefined,
    complete: isComplete(side),
    suspended: release.spec.suspended ?? false,
    roles: preview?.roles ?? release.spec.roles ?? [],
    dependencies: preview?.dependencies ?? release.spec.dependencies ?? [],
    helmReleases:
      side.package?.definition.modules.map(({ name }) => helmReleaseNameOf(release.metadata.name, name)) ?? [],
    namespacesUsed: distinct([...modules, ...objects].map(({ namespace }) => namespace)),
    namespacesCreated: distinct([
      ...creating.map(({ namespace }) => namespace),
      ...objects.filter(({ type }) => type === '/Namespace').map(({ name }) => name),
    ]),
    objects: distinct(objects.filter((object) => object.name && !isCrd(object)).map(({ key }) => key)),
    crds: objects.filter(isCrd).map(({ name, body, deletedWithChart }) => ({
      name,
      kind: typeDefinedBy(body),
      deletedOnUninstall: deletedWithChart,
    })),
    customKinds: distinct(objects.filter(({ group }) => !isBuiltIn(group)).map(({ type }) => type)),
    hosts: objects.filter(({ type }) => type === 'networking.k8s.io/Ingress').flatMap(hostsOf),
  };
}

function distinct(texts: string[]): string[] {
  return [...new Set(texts)].filter(Boolean);
}

function hostsOf({ body }: RenderedObject): Footprint['hosts'] {
  const ingressClass =
    textAt(body, 'spec', 'ingressClassName') || textAt(body, 'metadata', 'annotations', 'kubernetes.io/ingress.class');
  return listAt(body, 'spec', 'rules')
    .filter((rule) => textAt(rule, 'host'))
    .flatMap((rule) =>
      listAt(rule, 'http', 'paths').map((route) => ({
        host: textAt(rule, 'host').toLowerCase(),
        path: textAt(route, 'path') || '/',
        ingressClass,
      })),
    );
}
