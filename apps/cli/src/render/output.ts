import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeYaml } from '@slipway/gotemplate/yaml';
import type { JsonObject, ModulePreview, Preview, RenderedModule, RenderedRelease } from '@slipway/kubocd';

function moduleJson({ name, helmReleaseSpec, ...module }: RenderedModule): [string, object] {
  const { chart: _chart, values: _values, ...spec } = helmReleaseSpec ?? {};
  return [name, { ...module, ...(helmReleaseSpec && { helmReleaseSpec: spec }) }];
}

export function asJson(rendered: RenderedRelease): object {
  return { ...rendered, modules: Object.fromEntries(rendered.modules.map(moduleJson)) };
}

/** By file name. A part without text does not apply to this Release. */
type Parts = Map<string, string | undefined>;

function moduleParts({ name, enabled, values, manifests, notes }: ModulePreview): [string, string | undefined][] {
  const stem = encodeURIComponent(name);
  const documents = manifests
    .filter(({ object }) => object)
    .map(({ path, text }) => `# Source: ${path}\n${text.trimEnd()}\n`);
  return [
    [`${stem}.values.yaml`, enabled ? writeYaml(values) : undefined],
    [`${stem}.manifests.yaml`, documents.join('---\n') || undefined],
    [`${stem}.notes.yaml`, notes.trim() ? writeYaml({ notes }) : undefined],
  ];
}

export function partsOf(preview: Preview, fluxObjects: JsonObject[]): Parts {
  const { description, contexts, roles, dependencies, usage } = preview;
  const modules = preview.modules.map(({ name, enabled, helmReleaseName, namespace }): JsonObject =>
    enabled ? { name, helmReleaseName, namespace } : { name, enabled },
  );
  const summary = { description, protected: preview.protected, contexts, roles, dependencies, modules, usage };
  return new Map([
    ['summary.yaml', writeYaml(summary, { keepOrder: true })],
    ['context.yaml', writeYaml(preview.context)],
    ['parameters.yaml', writeYaml(preview.parameters)],
    ['flux.yaml', fluxObjects.map((object) => writeYaml(object)).join('---\n')],
    ...preview.modules.flatMap(moduleParts),
  ]);
}

export function asText(parts: Parts): string {
  return [...parts].flatMap(([name, text]) => (text ? [`---\n# ==== ${name} ====\n${text}`] : [])).join('');
}

/** Also removes what an earlier run wrote for a module that is now disabled. */
export function writeFolder(parts: Parts, folder: string): string[] {
  mkdirSync(folder, { recursive: true });
  return [...parts].flatMap(([name, text]) => {
    const path = join(folder, name);
    if (text) writeFileSync(path, text);
    else rmSync(path, { force: true });
    return text ? [path] : [];
  });
}
