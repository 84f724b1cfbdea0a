import type { Parameter } from '@slipway/contracts';
import { formSchema, isJsonObject, ownValue, schemaDefaults, type Json, type JsonObject } from '@slipway/kubocd';

const maxParameters = 5000;
const maxDepth = 16;

/** Lists a schema's fields by dotted path, each with the default that KuboCD really applies. */
export function parametersOf(schema: JsonObject | undefined): Parameter[] {
  if (!schema) return [];
  const root = formSchema(schema);
  const found: Parameter[] = [];

  const visit = (parent: JsonObject, prefix: string, defaults: Json | undefined, ancestors: JsonObject[]): void => {
    if (!isJsonObject(parent.properties) || ancestors.includes(parent) || ancestors.length > maxDepth) return;
    for (const [key, declared] of Object.entries(parent.properties)) {
      if (found.length >= maxParameters) return;
      const node = resolved(declared, root);
      const items = resolved(node.items, root);
      const applied = isJsonObject(defaults) ? ownValue(defaults, key) : undefined;
      const isGroup = isJsonObject(node.properties) && Object.keys(node.properties).length > 0;
      found.push({
        path: prefix + key,
        type: node.type === 'array' && items.type ? `list of ${typeOf(items)}` : typeOf(node),
        required: Array.isArray(parent.required) && parent.required.includes(key) && applied === undefined,
        default: isGroup || node.type === 'array' ? undefined : applied,
        choices: Array.isArray(node.enum) ? node.enum : undefined,
        description: typeof node.description === 'string' ? node.description.trim() : '',
      });
      visit(node, `${prefix}${key}.`, applied, [...ancestors, parent]);
      visit(items, `${prefix}${key}.*.`, undefined, [...ancestors, parent]);
    }
  };
  visit(root, '', schemaDefaults(schema), []);
  return found;
}

function resolved(node: Json | undefined, root: JsonObject): JsonObject {
  if (!isJsonObject(node)) return {};
  if (typeof node.$ref !== 'string') return node;
  const steps = node.$ref.split('/').slice(1);
  const target = steps.reduce<Json | undefined>(
    (at, step) => (isJsonObject(at) ? ownValue(at, step) : undefined),
    root,
  );
  return isJsonObject(target) ? target : node;
}

function typeOf(node: JsonObject): string {
  const types = [node.type].flat().filter((type) => typeof type === 'string');
  return types.join(' or ') || (node.properties ? 'object' : 'any');
}
