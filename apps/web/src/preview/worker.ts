import { writeYaml } from '@slipway/gotemplate/yaml';
import type { PreviewInputs } from '@slipway/contracts';
import { fluxObjectsOf, loadPackage, parseRelease, RenderError } from '@slipway/kubocd';
import type { Failure, JsonObject, LoadedPackage, Notice, PackageDefinition, Preview } from '@slipway/kubocd';
import { valueAt } from '@slipway/kubocd/editing';
import { previewMasked } from '@slipway/kubocd/plan';
import { expose } from 'comlink';
import { manifestsOf, valuesOf, type Part } from './parts';

/** A preview as text that is ready to show, so that the page's thread has nothing left to work out. */
export interface Rendered {
  values: Part[];
  manifests: Part[];
  flux: Part[];
  notes: Part[];
  notices: Notice[];
  enabledModules: string[];
}

/** A Release whose chart fails has both: its values, and the failure. */
export interface Rendering {
  rendered?: Rendered;
  failure?: Failure;
}

export interface Draft {
  text: string;
  /** Of an existing Release, whose file may leave it to Kustomize. */
  namespace?: string;
  isUpgrade: boolean | string[];
}

const packages = new Map<string, LoadedPackage>();
let cluster: PreviewInputs | undefined;

const service = {
  load(url: string, layer: Uint8Array): PackageDefinition {
    const loaded = packages.get(url) ?? loadPackage(layer);
    packages.set(url, loaded);
    return loaded.definition;
  },

  setCluster(inputs: PreviewInputs): void {
    cluster = inputs;
  },

  render(url: string, { text, namespace, isUpgrade }: Draft): Rendering {
    const loaded = packages.get(url);
    if (!loaded || !cluster) throw new Error('The Package and the cluster must be given before a Release');
    const { settings, kubeVersion, apiVersions } = cluster;
    try {
      const written = parseRelease(text);
      const release = namespace ? { ...written, metadata: { ...written.metadata, namespace } } : written;
      const input = { release, package: loaded, settings };
      const result = previewMasked({ ...input, capabilities: { kubeVersion, apiVersions }, isUpgrade });
      if (!result.ok) return { failure: result.error };
      const { preview } = result;
      const rendered = {
        values: valuesOf(preview),
        manifests: manifestsOf(preview),
        flux: fluxObjectsOf(input, preview).map(fluxPart),
        notes: notesOf(preview),
        notices: preview.notices,
        enabledModules: preview.modules.filter(({ enabled }) => enabled).map(({ name }) => name),
      };
      return { rendered, failure: preview.modules.find(({ error }) => error)?.error };
    } catch (error) {
      if (error instanceof RenderError) return { failure: error.failure };
      throw error;
    }
  },
};

function fluxPart(object: JsonObject): Part {
  const [kind, name] = [object.kind as string, valueAt(object, ['metadata', 'name']) as string];
  return { id: `${kind}/${name}`, kind, name, text: writeYaml(object) };
}

function notesOf({ usage, modules }: Preview): Part[] {
  return [
    ...Object.entries(usage).map(([name, text]) => ({ kind: 'Usage', name, text })),
    ...modules.map(({ helmReleaseName: name, notes: text }) => ({ kind: 'Chart notes', name, text })),
  ]
    .filter(({ text }) => text.trim() !== '')
    .map((part) => ({ ...part, id: `${part.kind}/${part.name}`, text: `${part.text.trimEnd()}\n` }));
}

export type PreviewService = typeof service;
expose(service);
