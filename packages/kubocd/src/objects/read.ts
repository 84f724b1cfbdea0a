import { RenderError, type Stage } from '../failure.js';
import { isJsonObject, type Json } from '../json.js';
import { onlyDocument, readingText } from './document.js';
import { decode, type Struct } from './shape.js';
import { CONFIG, CONTEXT, RELEASE } from './shapes.js';
import type { ClusterSettings, ConfigObject, ContextObject, ObjectMeta, Release } from './types.js';

function readObject<T extends { metadata: ObjectMeta }>(object: unknown, shape: Struct, stage: Stage): T {
  const read = decode(object as Json, shape, { stage, unknown: () => 'keep' }) as unknown as T & { spec?: object };
  return {
    ...read,
    metadata: { ...read.metadata, namespace: read.metadata.namespace || 'default' },
    spec: read.spec ?? {},
  };
}

export function readRelease(object: unknown): Release {
  return readObject(object, RELEASE, 'release');
}

export function readContext(object: unknown): ContextObject {
  return readObject(object, CONTEXT, 'context');
}

export function readConfig(object: unknown): ConfigObject {
  return readObject(object, CONFIG, 'config');
}

export function parseRelease(text: string): Release {
  return readingText('release', text, () => readRelease(onlyDocument('release', text)));
}

/** Picks KuboCD's Configs and Contexts out of any Kubernetes objects. Of two with one name, the later counts. */
export function readSettings(objects: readonly unknown[], controllerNamespace = 'kubocd'): ClusterSettings {
  return {
    controllerNamespace,
    configs: readAll(objects, 'Config', readConfig),
    contexts: readAll(objects, 'Context', readContext),
  };
}

/** A mistyped kind must be refused: passing over it would render without that object. */
function isMeantAs(kind: string, written: Json | undefined): boolean {
  return (
    typeof written === 'string' && written.normalize('NFKC').replace(/\W/g, '').toLowerCase() === kind.toLowerCase()
  );
}

function readAll<T extends { metadata: ObjectMeta }>(
  objects: readonly unknown[],
  kind: string,
  read: (object: unknown) => T,
): T[] {
  const all = objects.filter(isJsonObject).flatMap((object) => {
    const { apiVersion, metadata } = object;
    if (!isMeantAs(kind, object.kind) || typeof apiVersion !== 'string' || !apiVersion.startsWith('kubocd.')) return [];
    try {
      return [read(object)];
    } catch (error) {
      if (!(error instanceof RenderError)) throw error;
      const name = isJsonObject(metadata) && typeof metadata.name === 'string' ? metadata.name : 'without a name';
      throw new RenderError({ stage: error.failure.stage, message: `${kind} ${name}: ${error.message}` });
    }
  });
  return [...new Map(all.map((object) => [`${object.metadata.namespace}:${object.metadata.name}`, object])).values()];
}

export function targetNamespaceOf(release: Release): string {
  return release.spec.targetNamespace || release.metadata.namespace;
}
