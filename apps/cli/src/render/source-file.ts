import { readYamlDocuments, YamlError, type YamlDocument } from '@slipway/gotemplate/yaml';
import { messageOf, RenderError, type Stage } from '@slipway/kubocd';
import { readTextFile } from './read-text-file.js';

export interface SourceFile {
  path: string;
  text: string;
}

export function readSourceFile(path: string, stage: Stage): SourceFile {
  try {
    return { path, text: readTextFile(path) };
  } catch (error) {
    throw new RenderError({ stage, message: messageOf(error) });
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
