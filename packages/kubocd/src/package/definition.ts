import { fieldError, messageOf } from '../failure.js';
import { formatPath, isJsonObject, type Json, type JsonObject, type Path } from '../json.js';
import { decode, kindOf, refuseUnknown, type Decoding, type Struct } from '../objects/shape.js';
import { defaultOf } from '../schema/defaults.js';
import { CONNECTION_CONTRACT, toJsonSchema } from '../schema/short-form.js';
import { validatorOf } from '../schema/validate.js';
import type { ModuleDefinition, PackageDefinition } from './types.js';

const MODULE: Struct = {
  fields: {
    name: 'text',
    type: 'text',
    source: {
      fields: {
        helmRepository: {
          fields: { url: 'text', chart: 'text', version: 'text' },
          required: ['url', 'chart', 'version'],
        },
        oci: { fields: { repository: 'text', tag: 'text', insecure: 'boolean' }, required: ['repository', 'tag'] },
        git: {
          fields: { url: 'text', path: 'text', branch: 'text', tag: 'text', extraFilePrefixes: { list: 'text' } },
          required: ['url', 'path'],
        },
        local: { fields: { path: 'text' } },
      },
    },
    parameters: 'any',
    values: 'any',
    specPatch: 'any',
    onFailureStrategy: 'text',
    timeout: 'text',
    interval: 'text',
    targetNamespace: 'text',
    enabled: 'text',
    dependsOn: 'any',
  },
  required: ['source'],
};

const PACKAGE: Struct = {
  fields: {
    apiVersion: { pattern: /^v1alpha1$/, expected: 'v1alpha1' },
    type: { pattern: /^(Package)?$/, expected: 'Package' },
    name: { pattern: /^[a-z\d]([-a-z\d]*[a-z\d])?$/, expected: 'lower-case letters, digits and inner dashes' },
    tag: 'text',
    description: 'text',
    usage: { values: 'text' },
    protected: 'boolean',
    schema: { fields: { parameters: 'map', context: 'map' } },
    modules: { list: MODULE },
    roles: 'any',
    dependencies: 'any',
    templateHeader: 'text',
  },
  required: ['apiVersion', 'name', 'tag', 'modules'],
};

/** KuboCD v0.3.2's Connections. */
const NEWER_FIELDS = ['inputs', 'outputs'];

const NO_PARAMETERS: JsonObject = {
  $schema: 'http://json-schema.org/draft-04/schema#',
  type: 'object',
  properties: {},
  required: [],
  additionalProperties: false,
};

type Written = Partial<Omit<PackageDefinition, 'modules' | 'schema'>> & {
  name: string;
  tag: string;
  schema?: { parameters?: JsonObject; context?: JsonObject };
  modules: (Partial<ModuleDefinition> & Pick<ModuleDefinition, 'source'>)[];
};

export interface Source extends Pick<Decoding, 'asText'> {
  /** Some KuboCD has accepted a packed Package, so what is unknown in it is newer, not mistyped. */
  packed: boolean;
  /** Compiling its schemas is nearly all the work of reading a Package, and is left to whoever renders it. */
  listingOnly?: boolean;
}

/** The definition, and the fields as written, which packing needs. Templates are not looked at. */
export function readDefinition(document: Json, source: Source): { definition: PackageDefinition; fields: JsonObject } {
  const newer: Path[] = [];
  const unknownField: Decoding['unknown'] = (path, known) => {
    if (!source.packed && !NEWER_FIELDS.includes(formatPath(path))) refuseUnknown('package')(path, known);
    newer.push(path);
    return 'keep';
  };
  const unknownKeyword = (path: Path, problem: string): void => {
    if (!source.packed) throw fieldError('package', path, problem);
    newer.push(path);
  };
  const readSchema = (name: 'parameters' | 'context'): JsonObject | undefined => {
    const short = written.schema?.[name];
    if (!short || Object.keys(short).length === 0) return undefined;
    const schema = toJsonSchema(short, ['schema', name], { open: name === 'context', unknown: unknownKeyword });
    checkSchema(schema, ['schema', name]);
    if (!source.listingOnly) compile(schema, ['schema', name]);
    newer.push(...connectionPaths(schema).map((path) => ['schema', name, ...path]));
    return schema;
  };

  const fields = decode(document, PACKAGE, {
    stage: 'package',
    ignoreCase: true,
    unknown: unknownField,
    asText: source.asText,
  });
  const written = fields as unknown as Written;
  const parameters = readSchema('parameters') ?? NO_PARAMETERS;
  const context = readSchema('context');
  const definition: PackageDefinition = {
    name: written.name,
    tag: written.tag,
    description: written.description ?? '',
    usage: written.usage ?? {},
    protected: written.protected ?? false,
    schema: { parameters, ...(context && { context }) },
    modules: readModules(written.modules),
    roles: written.roles ?? [],
    dependencies: written.dependencies ?? [],
    templateHeader: written.templateHeader ?? '',
    newerFields: newer.map(formatPath),
  };
  return { definition, fields: fields as JsonObject };
}

function readModules(written: Written['modules']): ModuleDefinition[] {
  if (written.length === 0) throw fieldError('package', ['modules'], 'must hold at least one module.');
  const names = new Set<string>();
  return written.map((fields, index) => {
    const module: ModuleDefinition = {
      ...fields,
      name: fields.name || `module${String(index).padStart(2, '0')}`,
      type: fields.type || 'HelmChart',
      targetNamespace: fields.targetNamespace || '{{.Release.spec.targetNamespace}}',
      enabled: fields.enabled || 'true',
      dependsOn: fields.dependsOn ?? [],
    };
    const refuse = (field: Path, problem: string): never => {
      throw fieldError('package', ['modules', index, ...field], problem, { module: module.name });
    };
    const { helmRepository, oci, git, local } = module.source;
    if ([helmRepository, oci, git, local].filter(Boolean).length !== 1) {
      refuse(['source'], 'must have exactly one of helmRepository, oci, git and local.');
    }
    if (git && !git.branch === !git.tag) refuse(['source', 'git'], 'must have either a branch or a tag.');
    if (module.type === 'HelmChart' && module.parameters) refuse(['parameters'], 'is not for a chart. Use values.');
    if (module.type === 'Package' && module.values) refuse(['values'], 'is not for the type Package. Use parameters.');
    if (names.has(module.name)) refuse(['name'], `is "${module.name}", as is an earlier module's. Rename one.`);
    names.add(module.name);
    return module;
  });
}

function checkSchema(schema: JsonObject, path: Path): void {
  checkProperties(schema, path);
  if (!isJsonObject(defaultOf(schema) ?? {})) throw fieldError('package', path, 'must describe a map.');
}

function compile(schema: JsonObject, path: Path): void {
  try {
    validatorOf(schema);
  } catch (error) {
    const reason = messageOf(error);
    const advice = reason.includes('regexp') ? ' Patterns are RE2, which has no lookaround or back-references.' : '';
    throw fieldError('package', path, `is not a valid schema: ${reason}.${advice}`);
  }
}

/** JSON Schema allows `true` for a property, but KuboCD's search for defaults does not. */
function checkProperties({ properties }: JsonObject, path: Path): void {
  for (const [key, property] of Object.entries(isJsonObject(properties) ? properties : {})) {
    const at = [...path, 'properties', key];
    if (!isJsonObject(property)) throw fieldError('package', at, `must be a map, but is ${kindOf(property)}.`);
    checkProperties(property, at);
  }
}

/** `*` stands for each item of a list. */
export function connectionPaths(schema: Json | undefined): string[][] {
  if (!isJsonObject(schema)) return [];
  if (CONNECTION_CONTRACT in schema) return [[]];
  const children = Object.entries({ ...(isJsonObject(schema.properties) && schema.properties), '*': schema.items });
  return children.flatMap(([key, child]) => connectionPaths(child).map((path) => [key, ...path]));
}
