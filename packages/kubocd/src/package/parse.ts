import { type ReadOptions, readYaml, writeYaml } from '@slipway/gotemplate/yaml';
import { isJsonObject, ownValue, type Json, type JsonObject, type Path } from '../json.js';
import { onlyDocument, readingText } from '../objects/document.js';
import { templatesOf } from '../templates/package-templates.js';
import { readDefinition } from './definition.js';
import type { PackageDefinition, PackedDefinition } from './types.js';
import { expandVariables, type Variables } from './variables.js';

function readText(source: string, variables: Variables, packed: boolean): ReturnType<typeof readDefinition> {
  const text = expandVariables(source, variables);
  // The controller reads the first document, whatever follows. An author's second one would be lost in silence.
  const documentAs = (options: ReadOptions): Json =>
    packed ? readYaml(text, options) : onlyDocument('package', text, options);
  return readingText('package', text, () => {
    let texts: Json | undefined;
    const asText = (path: Path): Json | undefined => {
      texts ??= documentAs({ scalarsAsText: true });
      return path.reduce<Json | undefined>((value, step) => ownValue(value as JsonObject, String(step)), texts);
    };
    const read = readDefinition(documentAs({ strict: true }), { packed, asText });
    templatesOf(read.definition);
    return read;
  });
}

/** A Package's source file. The environment is not read, so any `${NAME}` is an error. */
export function parsePackage(text: string): PackageDefinition {
  return readText(text, {}, false).definition;
}

/** An artifact's original.yaml, which is what the controller renders. */
export function parsePackedPackage(text: string): PackageDefinition {
  return readText(text, {}, true).definition;
}

/** An artifact's config blob. Its module timeouts were fixed at packing, so it is not for rendering. */
export function readPackageConfig(config: Json): PackageDefinition {
  return readDefinition(config, { packed: true, listingOnly: true }).definition;
}

/** The texts that go into an artifact. Keys keep the author's order, so that the form does. */
export function preparePackage(text: string, variables: Variables): PackedDefinition {
  const { definition, fields } = readText(text, variables, false);
  const schemas = Object.entries(isJsonObject(fields.schema) ? fields.schema : {});
  // An empty schema means none, but the controller would take one in original.yaml to accept anything.
  const schema = Object.fromEntries(schemas.filter(([, written]) => Object.keys(written ?? {}).length > 0));
  const originalYaml = writeYaml({ ...fields, schema }, { keepOrder: true });
  // The controller fills variables once more, from an environment that has none of ours.
  expandVariables(originalYaml, {});

  const { newerFields: _, modules, ...rest } = definition;
  const groomed = {
    ...fields,
    type: 'Package',
    ...rest,
    modules: modules.map((module) => ({
      ...module,
      timeout: module.timeout || '2m0s',
      interval: module.interval || '30m0s',
    })),
  } as unknown as JsonObject;
  return { definition, originalYaml, groomedYaml: writeYaml(groomed), configJson: `${JSON.stringify(groomed)}\n` };
}
