import type { JsonObject } from '@slipway/gotemplate';
import { readYaml } from '@slipway/gotemplate/yaml';
import { givenAt } from '../json.js';
import { type Field, fieldsOfVariables } from './altered-fields.js';
import type { DocumentRef, GitDocument, GitNotice } from './document.js';
import type { FileDocument, ParsedFile } from './parsed-file.js';
import { type Patch, patchesOn } from './patches.js';
import { revisionOf } from './split.js';
import type { Sync } from './sync-map.js';

/** A document as the cluster gets it, with the one in the file that it comes from. */
export interface PlacedDocument {
  document: GitDocument;
  source: FileDocument;
}

// `$${NAME}` is Flux's escape for a literal `${NAME}`.
const VARIABLE = /(?<!\$)\$\{([A-Za-z_]\w*)[^}\n]{0,200}\}/g;
const SUBSTITUTION_OFF = /kustomize\.toolkit\.fluxcd\.io\/substitute["']?:\s*["']?disabled/;

export function namespaceUnder(sync: Sync | undefined, source: Omit<FileDocument, 'text' | 'line' | 'object'>): string {
  if (source.kind === 'Namespace') return '';
  return (source.host ? undefined : sync?.namespace) ?? source.declaredNamespace ?? 'default';
}

/** One document for each namespace that the file is synced into. With no syncs, the file is parked. */
export function placeDocuments(path: string, file: ParsedFile, syncs: Sync[]): PlacedDocument[] {
  return file.documents.flatMap((source) => {
    const namespaces = new Set((syncs.length > 0 ? syncs : [undefined]).map((sync) => namespaceUnder(sync, source)));
    return [...namespaces].map((namespace) => {
      const own = syncs.filter((sync) => namespaceUnder(sync, source) === namespace);
      const patches = patchesOn((source.host ?? source).object, namespace, own);
      const notices = [...fileNotices(source, file, namespaces), ...syncNotices(source, own, patches)];
      const { kind, name, text, line } = source;
      const object = inNamespace(source, namespace);
      const parked = syncs.length === 0;
      return {
        source,
        document: {
          kind,
          namespace,
          name,
          text,
          object,
          revision: revisionOf(text),
          file: path,
          line,
          parked,
          notices,
          alteredFields: alteredFieldsOf(source, patches, notices),
        },
      };
    });
  });
}

/** A patch of the Helm values that hold a document names the fields of that HelmRelease, not the document's. */
function alteredFieldsOf(source: FileDocument, patches: Patch[], notices: GitNotice[]): Field[] {
  const hasVariables = notices.some(({ code }) => code === 'flux-variable');
  return [
    ...(source.host ? [] : patches.flatMap(({ fields }) => fields)),
    ...(hasVariables ? fieldsOfVariables(source.object) : []),
  ];
}

function inNamespace({ object, declaredNamespace = '' }: FileDocument, namespace: string): JsonObject {
  if (namespace === declaredNamespace || namespace === '') return object;
  return { ...object, metadata: { ...(object.metadata as JsonObject), namespace } };
}

function* fileNotices(source: FileDocument, file: ParsedFile, namespaces: Set<string>): Generator<GitNotice> {
  if (source.host) {
    yield {
      code: 'helm-values',
      message: "It is written inside the Helm values that install KuboCD, and KuboCD's chart makes it from them.",
    };
  }
  if (file.encrypted) {
    yield {
      code: 'sops',
      message: 'Its file is encrypted with SOPS. Slipway cannot read the encrypted values, so edit it with sops.',
    };
  }
  if (namespaces.size > 1) {
    const message = `Its file is synced into several namespaces (${[...namespaces].join(', ')}), so edit it in Git.`;
    yield { code: 'shared-file', message };
  }
}

function* syncNotices(source: FileDocument, syncs: Sync[], patches: Patch[]): Generator<GitNotice> {
  for (const origin of new Set(patches.map((patch) => patch.source))) {
    yield {
      code: 'kustomize-patch',
      message: `On its way to the cluster it passes through ${origin}, which the preview leaves out.`,
    };
  }

  if (!source.text.includes('${') || SUBSTITUTION_OFF.test((source.host ?? source).text)) return;
  const names = new Set([...JSON.stringify(source.object).matchAll(VARIABLE)].map(([, name]) => `\${${name}}`));
  if (names.size > 0 && syncs.some((sync) => sync.substitutes !== false)) {
    const verb = syncs.some((sync) => sync.substitutes) ? 'fills' : 'may fill';
    const message = `Flux ${verb} in ${[...names].join(', ')} before applying it. The preview shows the text as written.`;
    yield { code: 'flux-variable', message };
  }
}

/**
 * A document in some past version of a file, where the Kustomizations of that time are not at hand. It is known by
 * its own namespace, or by declaring the same one as it does today.
 */
export function documentInFile(
  path: string,
  file: ParsedFile,
  ref: DocumentRef,
  today?: GitDocument,
): GitDocument | undefined {
  const alike = file.documents.filter(({ kind, name }) => kind === ref.kind && name === ref.name);
  const declaredToday = (): string | undefined => givenAt(readYaml(today?.text ?? ''), 'metadata', 'namespace');
  const source =
    alike.find((each) => namespaceUnder(undefined, each) === ref.namespace) ??
    alike.find((each) => today && [undefined, declaredToday()].includes(each.declaredNamespace));
  const sync = { namespace: ref.namespace, patches: [], substitutes: false };
  return source && placeDocuments(path, { ...file, documents: [source] }, [sync])[0]?.document;
}
