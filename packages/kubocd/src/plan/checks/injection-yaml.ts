import { readYamlDocuments, writeYaml } from '@slipway/gotemplate/yaml';
import { isJsonObject, textAt, type Json } from '../../json.js';
import { leavesOf, mapLeaves } from '../leaves.js';
import { neutralised, type Suspect, type Trials } from '../release/neutral.js';
import { schemasAt } from '../schema-paths.js';
import { departuresOf, partsOf, type Departure } from './injection-difference.js';

/** Whether the Package takes this parameter as YAML on purpose, and the texts inside it then stay text. */
export function isReadAsYaml(trials: Trials, suspect: Suspect, departures: Departure[] | undefined): boolean {
  const parsed = collectionIn(suspect.text);
  if (parsed === undefined) return false;
  const isFlow = /^\s*[[{]/.test(suspect.text);
  const isPasted = departures?.some(({ kind }) => kind === 'cut' || kind === 'retyped') ?? false;
  const deliberate =
    (isFlow && !suspect.text.trim().includes('\n') && isDeclared(trials, suspect)) ||
    (!isPasted && isParsedByPackage(trials, suspect)) ||
    takesBlock(trials, suspect, Array.isArray(parsed), isPasted);
  if (!deliberate) return false;

  const inner = mapLeaves(parsed, ({ value }) =>
    typeof value === 'string' && /\n|: /.test(value) ? neutralised(value) : value,
  );
  if (JSON.stringify(inner) === JSON.stringify(parsed)) return true;
  const { preview } = trials.render([suspect], () => (isFlow ? JSON.stringify(inner) : writeYaml(inner)));
  if (!preview) return false;
  return departuresOf(partsOf(trials.side.preview), partsOf(preview)).every(({ kind }) => kind !== 'structure');
}

function collectionIn(text: string): Json | undefined {
  try {
    const [only, other] = readYamlDocuments(text);
    return !other && (isJsonObject(only?.value) || Array.isArray(only?.value)) ? only.value : undefined;
  } catch {
    return undefined;
  }
}

function isDeclared({ side }: Trials, { field }: Suspect): boolean {
  const schemas = schemasAt(side.package.definition.schema.parameters, field.slice(2));
  const words = [
    field.at(-1),
    ...schemas.flatMap((schema) => [textAt(schema, 'title'), textAt(schema, 'description')]),
  ];
  return /yaml|json/i.test(words.join(' ')) || schemas.some((schema) => /^\s*[[{]/.test(textAt(schema, 'default')));
}

function isParsedByPackage({ side }: Trials, { field }: Suspect): boolean {
  const { templateHeader, modules } = side.package.definition;
  const name = `.${field.findLast((step) => typeof step === 'string')}`;
  const templates = [
    templateHeader,
    ...leavesOf(modules.map(({ values = null, specPatch = null }) => [values, specPatch])).map(({ value }) =>
      String(value),
    ),
  ];
  return templates
    .flatMap((template) => template.split('}}'))
    .some((action) => action.includes(name) && /from(?:Yaml|Json)/i.test(action));
}

/**
 * Tries a block of two entries. After `key: ` it does not parse, and pasted without indentation it falls apart;
 * only a template that expects YAML keeps the two together, or picks from them what it knows.
 */
function takesBlock(trials: Trials, suspect: Suspect, isList: boolean, isPasted: boolean): boolean {
  const block = isList ? '- zqone: a\n- zqtwo: b' : 'zqone: a\nzqtwo: b';
  const { preview } = trials.render([suspect], () => block);
  if (!preview) return false;
  const leaves = leavesOf(partsOf(preview));
  const [one, two] = ['zqone', 'zqtwo'].map((key) =>
    leaves.filter(({ path }) => path.at(-1) === key).map(({ path }) => JSON.stringify(path.slice(0, isList ? -2 : -1))),
  );
  return one?.join() === two?.join() && (one?.length !== 0 || !isPasted);
}
