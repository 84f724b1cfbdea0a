import type { PlaceholderKind } from '@slipway/gotemplate';
import type { Notice } from '../failure.js';

const UNKNOWNS: Record<PlaceholderKind, string> = {
  random: 'random values',
  uuid: 'UUIDs',
  key: 'generated keys',
  certificate: 'generated certificates',
  hash: 'salted hashes',
  encrypted: 'encrypted texts',
  time: 'the time',
  dns: 'DNS answers',
  lookup: 'objects looked up in the cluster (shown as absent)',
  file: "files on KuboCD's controller",
};

export function placeholderNotices(met: Iterable<PlaceholderKind>, module?: string): Notice[] {
  const kinds = [...met].sort();
  if (kinds.length === 0) return [];
  const user = module === undefined ? 'This Release' : `The chart of the module ${module}`;
  const unknowns = kinds.map((kind) => UNKNOWNS[kind]).join(', ');
  const message = `${user} uses what cannot be known in advance, so the preview has placeholders for: ${unknowns}.`;
  return [{ code: 'placeholder', message, module, kinds }];
}
