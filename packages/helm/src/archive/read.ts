import { parseTarHeader } from '@remix-run/tar-parser';
import { Gunzip } from 'fflate';

/** Files by path, with `/` between folders, in the order in which they were met. */
export type Files = ReadonlyMap<string, Uint8Array>;

export class ArchiveError extends Error {
  override name = 'ArchiveError';
}

const MiB = 1024 * 1024;
const BLOCK = 512;
/** Deflate expands at most about a thousand times, so one step overshoots the limit by 8 MiB at worst. */
const INFLATE_STEP = 8 * 1024;

/** What may still be unpacked. Archives inside an archive draw on the same allowance, so nesting gains nothing. */
export class Allowance {
  #bytes = 0;
  #files = 0;

  constructor(
    readonly maxBytes = 100 * MiB,
    readonly maxFiles = 20_000,
  ) {}

  checkBytes(count: number): void {
    if (this.#bytes + count > this.maxBytes) {
      throw new ArchiveError(`the files take more than the limit of ${this.maxBytes / MiB} MiB`);
    }
  }

  takeBytes(count: number): void {
    this.checkBytes(count);
    this.#bytes += count;
  }

  takeFile(): void {
    if (++this.#files > this.maxFiles)
      throw new ArchiveError(`there are more than the limit of ${this.maxFiles} files`);
  }
}

/** The regular files of a .tar.gz, under their names as written. Links and devices are left out. */
export function readTarGzip(archive: Uint8Array, allowance = new Allowance()): Files {
  try {
    return readTar(gunzip(archive, allowance), allowance);
  } catch (error) {
    if (error instanceof ArchiveError || !(error instanceof Error)) throw error;
    throw new ArchiveError(`not a valid .tar.gz archive: ${error.message}`, { cause: error });
  }
}

function gunzip(archive: Uint8Array, allowance: Allowance): Uint8Array {
  if (archive.length < 18 || archive[0] !== 0x1f || archive[1] !== 0x8b) throw new Error('it has no gzip header');
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflater = new Gunzip((part) => {
    allowance.takeBytes(part.length);
    parts.push(part);
    size += part.length;
  });
  // The last four bytes state the unpacked size. They can lie, so the output is counted as well.
  try {
    allowance.checkBytes(new DataView(archive.buffer, archive.byteOffset + archive.length - 4).getUint32(0, true));
  } catch (error) {
    throw new ArchiveError(`the archive is cut short, or ${(error as Error).message}`);
  }
  for (let start = 0; start < archive.length; start += INFLATE_STEP) {
    inflater.push(archive.subarray(start, start + INFLATE_STEP), start + INFLATE_STEP >= archive.length);
  }
  const whole = new Uint8Array(size);
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** The library's own loop is asynchronous, and a subchart must be readable in the middle of a render. */
function readTar(tar: Uint8Array, allowance: Allowance): Files {
  const files = new Map<string, Uint8Array>();
  const decoder = new TextDecoder();
  let longName: string | undefined;
  for (let offset = 0; offset < tar.length && tar[offset] !== 0;) {
    const { name, type, size } = parseTarHeader(tar.subarray(offset, offset + BLOCK));
    const data = tar.subarray(offset + BLOCK, offset + BLOCK + size);
    if (data.length !== size) throw new Error(`${name} is cut short`);
    offset += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
    if (type === 'pax-header') {
      longName = /^\d+ path=(.*)$/m.exec(decoder.decode(data))?.[1];
    } else if (type === 'gnu-long-path') {
      longName = decoder.decode(data).replace('\0', '');
    } else if (type !== 'gnu-long-link-path') {
      allowance.takeFile();
      if (type === 'file') files.set(longName ?? name, data);
      longName = undefined;
    }
  }
  return files;
}
