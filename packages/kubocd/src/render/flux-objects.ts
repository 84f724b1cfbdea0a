import { PLACEHOLDER_MARK } from '@slipway/gotemplate';
import { normalDuration, resolveConfig } from '../cluster/config.js';
import { redirectPackage } from '../cluster/redirects.js';
import { RenderError } from '../failure.js';
import type { JsonObject } from '../json.js';
import { REGISTRY_ACCESS_FIELDS } from '../objects/shapes.js';
import { sourceNameOf } from './helm-release.js';
import { packageSourceOf, withoutEmpty } from './release-model.js';
import type { RenderedRelease, RenderInput } from './types.js';

const SOURCE_API = 'source.toolkit.fluxcd.io/v1';
const LAYER_TYPE = 'application/vnd.kubotal.kubocd.package.content.v1.tar+gzip';

/** The OCIRepository, the HelmRepository and a HelmRelease for each enabled module. */
export function fluxObjectsOf({ release, settings }: RenderInput, rendered: RenderedRelease): JsonObject[] {
  const config = resolveConfig(settings);
  const { name, namespace } = release.metadata;
  const source = packageSourceOf(release, config);
  const { repository, tag, redirect } = redirectPackage(release.spec.package, config.packageRedirects);
  if (redirect && !tag) {
    const message = `The packageRedirect for ${redirect.oldPrefix} leads to "${repository}", which is not of the form registry/name:tag.`;
    throw new RenderError({ stage: 'config', message });
  }
  // A redirect replaces all of the Release's own access settings.
  const access = redirect
    ? withoutEmpty({
        ...redirect,
        interval: normalDuration(redirect.interval ?? '0s'),
        timeout: redirect.timeout && normalDuration(redirect.timeout),
      })
    : source;
  const object = (apiVersion: string, kind: string, objectName: string, spec: JsonObject): JsonObject => ({
    apiVersion,
    kind,
    metadata: { name: objectName, namespace },
    spec,
  });
  return [
    object(SOURCE_API, 'OCIRepository', sourceNameOf(release), {
      ...Object.fromEntries(Object.entries(access).filter(([field]) => REGISTRY_ACCESS_FIELDS.includes(field))),
      url: `oci://${repository}`,
      ref: { tag },
      layerSelector: { mediaType: LAYER_TYPE, operation: 'extract' },
    }),
    object(SOURCE_API, 'HelmRepository', sourceNameOf(release), {
      interval: source.interval ?? null,
      // The host is a flag of the controller.
      url: `http://${PLACEHOLDER_MARK}-controller/hr/${namespace}/${name}`,
    }),
    ...rendered.modules.flatMap(({ helmReleaseName, helmReleaseSpec }) =>
      helmReleaseSpec ? [object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', helmReleaseName, helmReleaseSpec)] : [],
    ),
  ];
}
