import { isJsonObject, RenderError, type Json } from '@slipway/kubocd';
import { documentsOf, type SourceFile } from './source-file.js';

export interface ReleaseFile {
  object: Json;
  /** With the lines above the Release's document left blank, so that it is the first and keeps its line numbers. */
  source: SourceFile;
  /** The file's other documents, which may be Contexts. */
  others: Json[];
}

function nameOf(object: Json): Json | undefined {
  return isJsonObject(object) && isJsonObject(object.metadata) ? object.metadata.name : undefined;
}

export function findRelease(file: SourceFile, name?: string): ReleaseFile {
  const documents = documentsOf(file, 'release');
  const releases = documents.filter(({ value }) => isJsonObject(value) && value.kind === 'Release');
  const [chosen, rival] = releases.filter(({ value }) => name === undefined || nameOf(value) === name);
  if (!chosen || rival) {
    const names = releases.map(({ value }) => JSON.stringify(nameOf(value))).join(', ');
    let found = names
      ? `holds the Releases ${names}. Choose one with --name`
      : 'holds no document with "kind: Release"';
    if (chosen && rival && nameOf(chosen.value) === nameOf(rival.value))
      found = `holds two Releases of the same name, at lines ${chosen.line} and ${rival.line}. Keep one in this file`;
    throw new RenderError({ stage: 'release', message: `${file.path} ${found}.` });
  }
  const text = file.text
    .split('\n')
    .fill('', 0, chosen.line - 1)
    .join('\n');
  const others = documents.filter((document) => document !== chosen).map(({ value }) => value);
  return { object: chosen.value, source: { ...file, text }, others };
}
