import type { Cluster, Edit, Finding, Plan } from '@slipway/contracts';
import { locateInYaml } from '@slipway/gotemplate/yaml';
import { splitDocuments } from '@slipway/kubocd/gitops';
import { documentsOf, readSourceFile } from '../render/source-file.js';
import type { SubmitOptions, TargetOptions } from './commands.js';
import { openPortal } from './login.js';
import type { Portal } from './portal.js';
import { reviewAndSubmit } from './submit.js';

export async function deploy(files: string[], options: TargetOptions & SubmitOptions): Promise<void> {
  const portal = openPortal(options.url);
  const documents = files.flatMap(documentsIn);
  const clusters = options.cluster ?? (await select(portal, options.selector ?? ''));
  const edits = clusters.flatMap((cluster) => documents.map(({ text }): Edit => ({ cluster, manifest: text })));
  const placeOf = (edit: number, field: Finding['field'] = []): string => {
    const { file, line, text } = documents[edit % documents.length] as FileDocument;
    return `${file}:${line + (locateInYaml(text, field)?.line ?? 1) - 1}`;
  };

  // A file says what should be, so where its object exists, the edit starts from whatever is there now.
  const { conflicts } = await portal
    .call<Plan>('/api/plans', { edits, delivery: options.delivery })
    .catch((error: Error) => {
      // The portal names an edit by its index, which says nothing to someone who gave files.
      throw new Error(
        error.message.replaceAll(/\bedits\.(\d+)/g, (_, edit) => placeOf(Number(edit))),
        { cause: error },
      );
    });
  const based = edits.map((edit, index) => ({
    ...edit,
    base: conflicts.find((each) => each.edit === index)?.current?.revision,
  }));
  await reviewAndSubmit(portal, based, options, {
    defaultMessage: (plan) => `Deploy ${[...new Set(plan.edits.map(({ subject }) => subject?.name))].join(', ')}`,
    // A finding about an affected Release has its field there, not in the file.
    placeOf: ({ edit, field, release }) => placeOf(edit, release ? [] : field),
  });
}

interface FileDocument {
  file: string;
  line: number;
  text: string;
}

function documentsIn(file: string): FileDocument[] {
  const source = readSourceFile(file, 'release');
  // Parsed here too, because the portal would count a syntax error's line from the document and not from the file.
  if (documentsOf(source, 'release').length === 0) throw new Error(`${file} holds no YAML document.`);
  return splitDocuments(source.text).map((document) => ({ ...document, file }));
}

async function select(portal: Portal, selector: string): Promise<string[]> {
  const names: string[] = [];
  for await (const { name } of portal.list<Cluster>('/api/clusters', { selector })) names.push(name);
  if (names.length === 0) throw new Error(`No cluster that you can see matches ${selector}.`);
  return names;
}
