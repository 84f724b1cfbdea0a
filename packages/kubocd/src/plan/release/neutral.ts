import { readYaml } from '@slipway/gotemplate/yaml';
import { isJsonObject, previewRelease, schemaDefaults, type Json, type Path, type Preview } from '../../index.js';
import { jsonAt, listAt } from '../../json.js';
import { leavesOf } from '../leaves.js';
import { schemasAt } from '../schema-paths.js';
import { withParameters, type RenderedSide } from './side.js';

// Only where YAML can give them a meaning: the colon of `nginx:1.27` has none, and templates split on it.
const SIGNIFICANT = /[\n\r\t\x85\u2028\u2029"'\\,[\]{}]|:(?=\s|$)|(?<=^|\s)#|^[?&*!|>%@` ]|^-(?=\s|$|--)| $/g;
const MARK = /zq([a-p]{4})/gi;

function markOf(character: string): string {
  const digits = character.charCodeAt(0).toString(16).padStart(4, '0');
  return `zq${digits.replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 16)))}`;
}

export function hasSignificant(text: string): boolean {
  return text.search(SIGNIFICANT) >= 0;
}

/** Whether YAML reads the bare text as a number, a boolean or null. */
function changesType(text: string): boolean {
  if (!/^(?:[-+.\d~].{0,70}|[a-z]{1,5})$/i.test(text)) return false;
  try {
    return typeof readYaml(text) !== 'string';
  } catch {
    return true;
  }
}

/** The text with letters for whatever YAML would act on. The letters say what they replace. */
export function neutralised(text: string, characters = SIGNIFICANT): string {
  const replaced = text.replace(characters, markOf);
  return replaced === text && changesType(text) ? markOf('\0') + text : replaced;
}

export function isMarked(text: string): boolean {
  return text.search(MARK) >= 0;
}

export function restored(text: string): string {
  return text.replace(MARK, (_, letters: string) => {
    const digits = letters.toLowerCase().replace(/./g, (letter) => (letter.charCodeAt(0) - 97).toString(16));
    return String.fromCharCode(Number.parseInt(digits, 16)).replace('\0', '');
  });
}

/** A text that the user wrote and that YAML could misread, with the first field that holds it. */
export interface Suspect {
  text: string;
  field: Path;
}

/** Whether a chart runs this text as a template, going by how its first action starts. */
export function isEvaluated({ tplTexts }: RenderedSide, text: string): boolean {
  const [opening] = /\{\{[^\n"'\\]{0,40}/.exec(text) ?? [];
  return opening !== undefined && tplTexts.some((each) => each.includes(opening));
}

export interface Trial {
  /** Undefined if the Release, or a chart that really renders, did not. */
  preview?: Preview;
  tplTexts: string[];
}

/** Renders one side again with other texts in the place of the user's. */
export class Trials {
  readonly suspects: Suspect[];
  count = 0;
  private allNeutral?: Trial;

  constructor(readonly side: RenderedSide) {
    this.suspects = suspectsOf(side);
  }

  get neutral(): Trial {
    return (this.allNeutral ??= this.render(this.suspects, (text) => neutralised(text)));
  }

  render(suspects: Suspect[], change: (text: string) => string): Trial {
    this.count++;
    const replacements = new Map(suspects.map(({ text }) => [text, change(text)]));
    const { preview, release } = this.side;
    const input = withParameters(this.side, replaced(preview.parameters, replacements));
    // Templates can also read these from `.Release`.
    const { description, dependencies, parameters } = release.spec;
    const free = JSON.parse(JSON.stringify({ description, dependencies, parameters })) as Record<string, Json>;
    const spec = {
      ...release.spec,
      ...replaced(free, new Map([...replacements].map(([text]) => [text, neutralised(text)]))),
    };
    const tplTexts: string[] = [];
    const result = previewRelease({ ...input, release: { ...release, spec }, onTpl: (text) => tplTexts.push(text) });
    const rendered =
      result.ok && result.preview.modules.every(({ error }, index) => !error || preview.modules[index]?.error);
    return { preview: rendered ? result.preview : undefined, tplTexts };
  }
}

function replaced<T extends Json>(value: T, replacements: Map<string, string>): T {
  const visit = (each: Json): Json => {
    if (typeof each === 'string') return replacements.get(each) ?? each;
    if (Array.isArray(each)) return each.map(visit);
    if (!isJsonObject(each)) return each;
    // A key such as `on` is the name of a parameter, whatever some value happens to be.
    const keyFor = (key: string): string => (hasSignificant(key) ? (replacements.get(key) ?? key) : key);
    return Object.fromEntries(Object.entries(each).map(([key, item]) => [keyFor(key), visit(item)]));
  };
  return visit(value) as T;
}

function suspectsOf({ release, preview, package: { definition } }: RenderedSide): Suspect[] {
  const schema = definition.schema.parameters;
  const defaults = schemaDefaults(schema);
  const fields = new Map<string, Path>();
  const add = (text: string, field: Path): void => {
    if (!fields.has(text)) fields.set(text, field);
  };

  const visit = (value: Json, path: Path): void => {
    if (typeof value === 'string') {
      if (neutralised(value) === value || value === jsonAt(defaults, ...path)) return;
      // A choice among the author's own values is not the user's text.
      if (!schemasAt(schema, path).some((each) => listAt(each, 'enum').includes(value)))
        add(value, ['spec', 'parameters', ...path]);
    } else if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) visit(item, [...path, index]);
    } else if (isJsonObject(value)) {
      for (const [key, item] of Object.entries(value)) {
        if (hasSignificant(key)) add(key, ['spec', 'parameters', ...path]);
        visit(item, [...path, key]);
      }
    }
  };
  visit(preview.parameters, []);

  // A description nearly always has a comma or a quote, and few Packages read it.
  const readsRelease = /description|dependencies|\.Release(?!\.metadata\.name|\.spec\.targetNamespace)/;
  const { description = '', dependencies = [] } = release.spec;
  const free = leavesOf({ description, dependencies }).filter(({ value }) => hasSignificant(String(value)));
  const templates = [definition.templateHeader, definition.modules, definition.roles, definition.dependencies];
  if (free.length > 0 && readsRelease.test(JSON.stringify(templates))) {
    for (const { path, value } of free) add(String(value), ['spec', ...path]);
  }
  return [...fields].map(([text, field]) => ({ text, field }));
}
