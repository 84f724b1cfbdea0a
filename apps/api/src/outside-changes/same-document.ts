import { isPlainMap, mapStrings, readPath, valueAt, YamlTextError } from '@slipway/kubocd/editing';
import { sameIntent } from '../clusters/drift.js';
import type { KubeObject } from '../kubernetes/objects.js';

const standIn = /masked-[0-9a-f]{12}/;

/** Whether a document is the one that was recorded, whatever its stand-ins hide. An absent one is a deletion. */
export function fulfils(actual: string | undefined, recorded: string | null | undefined): boolean {
  if (!actual || !recorded) return !actual && !recorded;
  // A stand-in leaves its value open, just as a variable that Flux fills in does.
  const wanted = objectIn(recorded, (text) => (standIn.test(text) ? '${secret}' : text));
  const found = objectIn(actual, (text) => text);
  return wanted !== undefined && found !== undefined && sameIntent(wanted, found);
}

function objectIn(manifest: string, change: (text: string) => string): KubeObject | undefined {
  try {
    const object = mapStrings(readPath(manifest) ?? null, change);
    const metadata = valueAt(object, ['metadata']);
    if (!isPlainMap(object) || !isPlainMap(metadata)) return undefined;
    // Git may leave the namespace to Kustomize. Large integers become floats, as in the index.
    const plain = JSON.stringify({ ...object, metadata: { ...metadata, namespace: '' } }, (_key, value: unknown) =>
      typeof value === 'bigint' ? Number(value) : value,
    );
    return JSON.parse(plain) as KubeObject;
  } catch (error) {
    if (error instanceof YamlTextError) return undefined;
    throw error;
  }
}
