import { isJsonObject, jsonAt, listAt, mapAt, textAt, type Json, type JsonObject, type Path } from '../json.js';
import { regexOf } from '../regex.js';

/** Every part of a schema that can describe the value at `path`, through references and all branches. */
export function schemasAt(root: JsonObject, path: Readonly<Path>): JsonObject[] {
  return path.reduce(
    (parents: JsonObject[], step) =>
      withBranches(
        root,
        parents.flatMap((parent) => childrenOf(parent, step)),
      ),
    withBranches(root, [root]),
  );
}

function childrenOf(schema: JsonObject, step: string | number): (Json | undefined)[] {
  if (typeof step === 'number') {
    const positional = jsonAt(schema, 'prefixItems', step) ?? jsonAt(schema, 'items', step);
    return [positional ?? schema.additionalItems ?? schema.items];
  }
  const named = [
    jsonAt(schema, 'properties', step),
    ...Object.entries(mapAt(schema, 'patternProperties')).map(([pattern, child]) =>
      regexOf(pattern)?.matcher(step).find() ? child : undefined,
    ),
  ].filter(isJsonObject);
  return named.length > 0 ? named : [schema.additionalProperties];
}

function withBranches(root: JsonObject, schemas: (Json | undefined)[]): JsonObject[] {
  // A set visits what is added while it is iterated, and each part once even where references loop.
  const found = new Set(schemas.filter(isJsonObject));
  for (const schema of found) {
    const branches = [
      referenced(root, textAt(schema, '$ref')),
      schema.then,
      schema.else,
      ...['allOf', 'anyOf', 'oneOf'].flatMap((keyword) => listAt(schema, keyword)),
      ...['dependencies', 'dependentSchemas'].flatMap((keyword) => Object.values(mapAt(schema, keyword))),
    ];
    for (const branch of branches) if (isJsonObject(branch)) found.add(branch);
  }
  return [...found];
}

function referenced(root: JsonObject, reference: string): Json | undefined {
  if (!reference.startsWith('#')) return undefined;
  const steps = reference.split('/').slice(1);
  return steps.reduce((parent: Json | undefined, step) => {
    return jsonAt(parent, Array.isArray(parent) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~'));
  }, root);
}

/** The paths that a value must have, down to the required scalars. */
export function requiredPaths(root: JsonObject, above: string[] = []): string[][] {
  const names = above.length < 8 ? listAt(schemasAt(root, above)[0], 'required') : [];
  return names.flatMap((name) => {
    if (typeof name !== 'string') return [];
    const below = requiredPaths(root, [...above, name]);
    return below.length > 0 ? below : [[...above, name]];
  });
}
