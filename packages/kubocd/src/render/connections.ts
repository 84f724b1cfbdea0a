import { PLACEHOLDER_MARK, TypedDict, type Dict, type Value } from '@slipway/gotemplate';
import type { Notice } from '../failure.js';
import { connectionPaths } from '../package/definition.js';
import type { PackageDefinition } from '../package/types.js';

/** A Connection's values are known only in the cluster, so every key gives the same marked text. */
function unknownConnection(): Dict {
  const mark = `${PLACEHOLDER_MARK}-connection`;
  return new TypedDict({ name: 'map[string]string', zero: mark }, [['name', mark]]);
}

function connect(value: Value, [step, ...rest]: string[]): Value {
  if (step === undefined) return value === null || value === '' ? value : unknownConnection();
  if (Array.isArray(value)) return value.map((item) => connect(item, rest));
  if (value instanceof Map && value.has(step)) value.set(step, connect(value.get(step) ?? null, rest));
  return value;
}

/** Puts placeholders where KuboCD v0.3.2 puts the values of Connections. */
export function standInConnections(model: Dict, { schema, newerFields }: PackageDefinition): void {
  if (newerFields.length === 0) return;
  for (const path of connectionPaths(schema.parameters)) connect(model, ['Parameters', ...path]);
  for (const path of connectionPaths(schema.context)) connect(model, ['Context', ...path]);
  if (newerFields.includes('inputs')) {
    model.set('Inputs', new TypedDict({ name: 'map[string]map[string]string', zero: unknownConnection() }, []));
  }
}

export function newerPackageNotices({ newerFields }: PackageDefinition): Notice[] {
  if (newerFields.length === 0) return [];
  const gaps = newerFields.map((field) => {
    if (field === 'outputs') return 'the Connections that it publishes (outputs) are not shown';
    if (field === 'inputs') return 'values from the Connections that it takes (inputs) are placeholders';
    const isConnection = field.startsWith('schema.') && !field.includes('.properties.');
    return isConnection
      ? `values from the Connection in ${field.slice('schema.'.length)} are placeholders`
      : `${field} is ignored`;
  });
  return [
    {
      code: 'newer-package',
      message: `This Package needs a KuboCD later than v0.3.1. In the preview, ${gaps.join('; ')}.`,
    },
  ];
}
