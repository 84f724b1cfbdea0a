import { gzipSync } from 'fflate';
import { packTar } from 'modern-tar';
import type { Files } from './read.js';

/** A .tar.gz with no time or owner in it, so the same files always give the same bytes. */
export async function writeTarGzip(files: Files): Promise<Uint8Array> {
  const entries = [...files].map(([name, body]) => ({
    header: { name, size: body.length, mode: 0o644, mtime: new Date(0) },
    body,
  }));
  return gzipSync(await packTar(entries), { mtime: 0 });
}
