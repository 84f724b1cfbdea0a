import fc from 'fast-check';
import { gunzipSync, gzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { Allowance, readTarGzip } from './read.js';
import { writeTarGzip } from './write.js';

const MiB = 1024 * 1024;
const small = new Map([['chart/a.txt', new TextEncoder().encode('some text '.repeat(100))]]);

describe('tar.gz archives', () => {
  it('give back the files that were written, whatever the length of their names', async () => {
    const part = fc.string({
      unit: fc.constantFrom('a', 'Z', ' ', '=', 'é', '漢', '-'),
      minLength: 1,
      maxLength: 90,
      size: 'max',
    });
    const name = fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => parts.join('/'));
    const files = fc.array(fc.tuple(name, fc.uint8Array({ maxLength: 1100, size: 'max' }))).map((all) => new Map(all));
    await fc.assert(
      fc.asyncProperty(files, async (written) => {
        expect(readTarGzip(await writeTarGzip(written))).toEqual(written);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('hold no time', async () => {
    const archive = await writeTarGzip(small);
    expect([...archive.subarray(4, 8)]).toEqual([0, 0, 0, 0]);
    expect(new TextDecoder().decode(gunzipSync(archive).subarray(136, 147))).toBe('00000000000');
  });

  it('are refused by the size that they state', async () => {
    const archive = await writeTarGzip(small);
    new DataView(archive.buffer).setUint32(archive.length - 4, 2000 * MiB, true);
    expect(() => readTarGzip(archive)).toThrow('limit of 100 MiB');
  });

  it('are refused while inflating when they understate it', () => {
    const bomb = gzipSync(new Uint8Array(3 * MiB));
    new DataView(bomb.buffer).setUint32(bomb.length - 4, 10, true);
    expect(() => readTarGzip(bomb, new Allowance(MiB))).toThrow('limit of 1 MiB');
  });

  it('share one allowance', async () => {
    const archive = await writeTarGzip(small);
    const allowance = new Allowance(MiB, 1);
    expect(readTarGzip(archive, allowance).size).toBe(1);
    expect(() => readTarGzip(archive, allowance)).toThrow('limit of 1 files');
  });

  it.each([
    ['text', async () => new TextEncoder().encode('apiVersion: v2\nname: not-an-archive'), /no gzip header/],
    ['gzip without tar', async () => gzipSync(new Uint8Array(2000).fill(65)), /not a valid/],
    ['a download cut short', async () => (await writeTarGzip(small)).subarray(0, 60), /cut short|unexpected EOF/],
    [
      'a tar cut short',
      async () => gzipSync(gunzipSync(await writeTarGzip(small)).subarray(0, 600)),
      /a.txt is cut short/,
    ],
  ])('are not %s', async (_name, make, message) => {
    const bytes = await make();
    expect(() => readTarGzip(bytes)).toThrow(message);
  });
});
