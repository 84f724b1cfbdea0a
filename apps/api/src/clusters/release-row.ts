import { z } from 'zod';
import { type Document, type Release, storable } from '../database/database.js';
import { desired } from './documents.js';

// A Release that someone broke by hand must still be listed, so every field has a fallback.
const text = z.string().transform((value) => storable(value.slice(0, 500)));
const optionalText = text.catch('');
const listed = z.object({
  spec: z
    .object({
      description: optionalText,
      targetNamespace: optionalText,
      suspended: z.boolean().catch(false),
      package: z.object({ repository: optionalText, tag: optionalText }).catch({ repository: '', tag: '' }),
      contexts: z.array(z.object({ name: text, namespace: optionalText })).catch([]),
    })
    .optional()
    .catch(undefined),
  status: z.object({ phase: text }).optional().catch(undefined),
});

/** The row that lists show for the documents of one Release. */
export function releaseRow(documents: Document[]): Release | undefined {
  const document = desired(documents);
  if (!document) return undefined;
  const { cluster, namespace, name, revision, parked } = document;
  const live = documents.find(({ source }) => source === 'api');
  const { spec } = listed.parse(JSON.parse(document.object));
  return {
    cluster,
    namespace,
    name,
    revision,
    targetNamespace: spec?.targetNamespace || namespace,
    description: spec?.description ?? '',
    repository: spec?.package.repository ?? '',
    tag: spec?.package.tag ?? '',
    contexts: spec?.contexts.map((context) => `${context.namespace || namespace}/${context.name}`) ?? [],
    suspended: spec?.suspended ?? false,
    inGit: document.source === 'git',
    inCluster: live !== undefined,
    parked,
    phase: (live && listed.parse(JSON.parse(live.object)).status?.phase) || null,
  };
}
