import type { PlainMap } from './value.js';
import { writeDocument } from './write.js';

export interface NewRelease {
  name: string;
  namespace: string;
  repository: string;
  tag: string;
  targetNamespace?: string;
  /** As written: pass typed text through `escapeText` first. */
  parameters?: PlainMap;
}

export function newReleaseText({ name, namespace, repository, tag, targetNamespace, parameters }: NewRelease): string {
  return writeDocument({
    apiVersion: 'kubocd.kubotal.io/v1alpha1',
    kind: 'Release',
    metadata: { name, namespace },
    spec: {
      package: { repository, tag },
      ...(targetNamespace && { targetNamespace }),
      ...(parameters && { parameters }),
    },
  });
}
