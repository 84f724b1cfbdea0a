import { dirname, resolve } from 'node:path';
import {
  loadPackage,
  messageOf,
  parsePackage,
  redirectPackage,
  RenderError,
  resolveConfig,
  withoutCharts,
  type ClusterSettings,
  type LoadedPackage,
  type Release,
} from '@slipway/kubocd';
import type { SourceFile } from './source-file.js';

/** Of a source file's charts only the local ones are at hand. */
export async function packageFromFile({ path, text }: SourceFile, withCharts: boolean): Promise<LoadedPackage> {
  const definition = parsePackage(text);
  if (!withCharts) return withoutCharts(definition);
  const { readChart } = await import('@slipway/artifact/chart-folder');
  const charts = new Map(
    definition.modules.flatMap(({ name, source: { local } }) =>
      local ? [[name, readChart(resolve(dirname(path), local.path))] as const] : [],
    ),
  );
  const references = [...charts].map(
    ([
      module,
      {
        metadata: { name, version },
      },
    ]) => [module, { name, version }] as const,
  );
  return { definition, charts: Object.fromEntries(references), chartOf: (module) => charts.get(module) };
}

/** From where the cluster would pull it, after the Config's redirects. */
export async function packageFromRegistry(
  release: Release,
  settings: ClusterSettings,
  layout?: string,
): Promise<LoadedPackage> {
  const source = redirectPackage(release.spec.package, resolveConfig(settings).packageRedirects);
  const { fetchPackage } = await import('@slipway/artifact');
  const plainHttp = (source.redirect ?? release.spec.package).insecure;
  const { layer } = await fetchPackage(source, { layout, plainHttp }).catch((error: unknown) => {
    const message = `Cannot get the Package ${source.repository}:${source.tag}: ${messageOf(error)}`;
    throw new RenderError({ stage: 'package', message });
  });
  return loadPackage(layer);
}
