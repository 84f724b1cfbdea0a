import { readYaml } from '@slipway/gotemplate/yaml';
import { naming } from '../chart-error.js';
import type { Values } from '../chart/chart.js';
import { Fields } from '../chart/fields.js';

/** One YAML document, with the fields that Helm reads to order it. */
export interface Document {
  readonly text: string;
  readonly object: Values | null;
  readonly kind: string;
  readonly annotations: Readonly<Record<string, string>>;
}

export function readDocuments(path: string, content: string): Document[] {
  const texts = splitDocuments(content);
  return texts.map((text, index) => naming(`document ${index + 1} of the output of ${path}`, () => readDocument(text)));
}

function readDocument(text: string): Document {
  const object = readYaml(text);
  const fields = new Fields(object);
  const metadata = fields.fields('metadata');
  // Helm refuses a document where these two are not text, though it has no use for them here.
  fields.text('apiVersion');
  metadata.text('name');
  return {
    text,
    object: object as Values | null,
    kind: fields.text('kind'),
    annotations: metadata.textsByKey('annotations'),
  };
}

/** Helm cuts at any line that starts with `---`, and drops the white space on both sides of the cut. */
export function splitDocuments(content: string): string[] {
  const separator = /(?:^|\n)---[\t\n\f\r ]*/;
  const pieces = content.trimStart().split(separator);
  return pieces
    .map((piece, index) => (index < pieces.length - 1 ? withoutTrailingSpace(piece) : piece).trimStart())
    .filter((piece) => piece !== '');
}

/** `trimEnd` would also take spaces outside ASCII, which belong to the last value. */
function withoutTrailingSpace(text: string): string {
  let end = text.length;
  while (end > 0 && '\t\n\f\r '.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}
