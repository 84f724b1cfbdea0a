import { type Document, isMap, isNode, isScalar, LineCounter, parseAllDocuments, type Scalar, visit } from 'yaml';
import type { z } from 'zod';

export interface YamlFault {
  line: number;
  message: string;
}

export type YamlFile<Data> = { data: Data; faults?: undefined } | { faults: YamlFault[] };

/** Reads a file of one YAML document, such as slipway.yaml or a curation file, against its schema. */
export function parseYamlFile<Data>(written: string, schema: z.ZodType<Data>): YamlFile<Data> {
  // The parser does not take a lone CR for a line end, though YAML does.
  const text = written.replaceAll(/\r\n?/g, '\n');
  const lineCounter = new LineCounter();
  const fault = (offset: number | undefined, message: string): YamlFault => ({
    line: lineCounter.linePos(offset ?? 0).line || 1,
    message,
  });
  // Keys are read as text, or the tag 1.10 would become 1.1.
  const options = { lineCounter, stringKeys: true, uniqueKeys: false, merge: true, prettyErrors: false };
  const documents = parseAllDocuments(text, options);

  const [syntax] = documents.flatMap(({ errors }) => errors);
  if (syntax?.code === 'RESOURCE_EXHAUSTION') return { faults: [fault(syntax.pos[0], 'this is nested too deeply')] };
  if (syntax) {
    const pasted = text.slice(0, syntax.pos[1]).indexOf(':\u00a0');
    const cause = 'a no-break space follows the colon; type an ordinary one';
    return { faults: [pasted < 0 ? fault(syntax.pos[0], syntax.message) : fault(pasted, cause)] };
  }
  const [document, second] = documents.filter(
    ({ contents }) => contents && !(isScalar(contents) && contents.value === null),
  );
  if (!document) return { faults: [fault(0, 'the file is empty')] };
  if (second) return { faults: [fault(second.range[0], 'a second YAML document starts here; this file holds one')] };
  const repeated = repeatedKey(document);
  if (repeated) return { faults: [fault(repeated.range?.[0], `the key "${repeated.value}" is set twice; remove one`)] };

  let value: unknown;
  try {
    value = valueOf(document);
  } catch (error) {
    return { faults: [fault(document.range[0], (error as Error).message)] };
  }
  const { data, error } = schema.safeParse(value, { error: inYamlTerms });
  if (!error) return { data };
  return {
    faults: error.issues.map((issue) =>
      fault(offsetOf(document, issue), `${issue.path.join('.') || 'top level'}: ${issue.message}`),
    ),
  };
}

/** The parser's own check compares every pair of keys, which holds up the server on a large file. */
function repeatedKey(document: Document): Scalar<string> | undefined {
  let repeated: Scalar<string> | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar<string>(key)) continue;
        if (seen.has(key.value)) repeated ??= key;
        seen.add(key.value);
      }
    },
  });
  return repeated;
}

/** A section whose entries are all commented out counts as absent. Deeper down that could widen a grant. */
function valueOf(document: Document): unknown {
  const value: unknown = document.toJS();
  if (!isMap(document.contents)) return value;
  return Object.fromEntries(Object.entries(value as object).filter(([, section]) => section !== null));
}

const typeNames: Partial<Record<string, string>> = {
  array: 'a list, such as [a, b]',
  boolean: 'true or false',
  number: 'a number, without quotes',
  object: 'a map of keys and values',
  record: 'a map of keys and values',
  string: 'text: put it in quotes',
};

function inYamlTerms(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.input === undefined) return 'is missing';
  return issue.input === null ? 'has no value' : `must be ${typeNames[issue.expected] ?? issue.expected}`;
}

function offsetOf(document: Document, issue: z.core.$ZodIssue): number | undefined {
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
  for (let length = path.length; length >= 0; length--) {
    const node = document.getIn(path.slice(0, length), true);
    if (isNode(node)) return node.range?.[0];
  }
  return undefined;
}
