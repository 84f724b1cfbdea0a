import { readFileSync } from 'node:fs';
import { readYamlDocuments, YamlError, type YamlDocument } from '@slipway/gotemplate/yaml';
import { messageOf, RenderError, type Stage } from '@slipway/kubocd';

export interface SourceFile {
  path: string;
  text: string;
}

export function readSourceFile(path: string, stage: Stage): SourceFile {
  try {
    return { path, text: new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)) };
  } catch (error) {
    throw new RenderError({ stage, message: `Cannot read ${path}: ${messageOf(error)}` });
  }
}

export function documentsOf({ path, text }: SourceFile, stage: Stage): YamlDocument[] {
  try {
    return readYamlDocuments(text);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw new RenderError({ stage, message: `${path} is not valid YAML: ${error.message}.`, place: error.place });
  }
}
