import { z } from 'zod';
import { message } from '../flux/flux-state.js';
import type { KubeObject } from './objects.js';

export const warningsOnly = 'type=Warning';

export function eventsPath(namespace?: string): string {
  return namespace ? `/api/v1/namespaces/${encodeURIComponent(namespace)}/events` : '/api/v1/events';
}

const text = z.string().catch('');
const time = z.iso.datetime({ offset: true }).optional().catch(undefined);
const event = z.object({
  involvedObject: z.object({ apiVersion: text, kind: text, namespace: text, name: text, uid: text }),
  reason: message,
  message,
  count: z.number().catch(1),
  lastTimestamp: time,
  // A client of events.k8s.io fills these in place of the two above.
  eventTime: time,
  series: z.object({ count: z.number(), lastObservedTime: time }).optional().catch(undefined),
});

export interface KubeWarning {
  about: z.infer<typeof event>['involvedObject'];
  reason: string;
  message: string;
  count: number;
  time: Date;
}

export function warningOf(object: KubeObject): KubeWarning {
  const { involvedObject: about, series, count, lastTimestamp, eventTime, ...said } = event.parse(object);
  const last = series?.lastObservedTime ?? lastTimestamp ?? eventTime ?? object.metadata.creationTimestamp;
  return { about, ...said, count: series?.count ?? count, time: new Date(last ?? Date.now()) };
}
