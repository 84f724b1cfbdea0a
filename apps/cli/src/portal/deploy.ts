import type { Cluster, Edit, Plan } from '@slipway/contracts';
import { splitDocuments } from '@slipway/kubocd/gitops';
import { readTextFile } from '../render/read-text-file.js';
import type { SubmitOptions, TargetOptions } from './commands.js';
import { openPortal } from './login.js';
import type { Portal } from './portal.js';
import { reviewAndSubmit } from './submit.js';

export async function deploy(files: string[], options: TargetOptions & SubmitOptions): Promise<void> {
  const portal = openPortal(options.url);
  const manifests = files.flatMap((file) => {
    const documents = splitDocuments(readTextFile(file));
    if (documents.length === 0) throw new Error(`${file} holds no YAML document.`);
    return documents.map(({ text }) => text);
  });
  const clusters = options.cluster ?? (await select(portal, options.selector ?? ''));
  const edits = clusters.flatMap((cluster) => manifests.map((manifest): Edit => ({ cluster, manifest })));

  // A file says what should be, so where its object exists, the edit starts from whatever is there now.
  const { conflicts } = await portal.call<Plan>('/api/plans', { edits, delivery: options.delivery });
  const based = edits.map((edit, index) => ({
    ...edit,
    base: conflicts.find((each) => each.edit === index)?.current?.revision,
  }));
  await reviewAndSubmit(
    portal,
    based,
    options,
    (plan) => `Deploy ${[...new Set(plan.edits.map(({ subject }) => subject?.name))].join(', ')}`,
  );
}

async function select(portal: Portal, selector: string): Promise<string[]> {
  const names: string[] = [];
  for await (const { name } of portal.list<Cluster>('/api/clusters', { selector })) names.push(name);
  if (names.length === 0) throw new Error(`No cluster that you can see matches ${selector}.`);
  return names;
}
