import { readTextFile } from '@slipway/artifact/text-file';
import { readYamlDocuments, YamlError, type YamlDocument } from '@slipway/gotemplate/yaml';
import { messageOf, RenderError, type Stage } from '@slipway/kubocd';

export interface SourceFile {
  path: string;
  /** With LF line ends, by which its lines are counted. */
  text: string;
}

export function readSourceFile(path: string, stage: Stage): SourceFile {
  try {
    return { path, text: readTextFile(path).replaceAll(/\r\n?/g, '\n') };
  } catch (error) {
    throw new RenderError({ stage, message: messageOf(error) });
  }
}

export function documentsOf({ path, text }: SourceFile, stage: Stage): YamlDocument[] {
  try {
    return readYamlDocuments(text, { strict: true });
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    throw new RenderError({ stage, message: `${path} is not valid YAML: ${error.message}.`, place: error.place });
  }
}
