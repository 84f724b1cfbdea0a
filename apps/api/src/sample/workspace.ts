import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { packToLayout } from '@slipway/artifact';
import { createSampleRepository } from './repository.js';
import { sampleSettings } from './settings.js';

const examples = dirname(createRequire(import.meta.url).resolve('@slipway/examples/package.json'));

/** Makes the sample workspace in `dataDir` unless it is there, and returns the path of its slipway.yaml. */
export async function createSampleWorkspace(dataDir: string): Promise<string> {
  const folder = resolve(dataDir, 'sample');
  if (!existsSync(folder)) {
    // Built aside and then renamed, so a start that is cut short leaves nothing that looks finished.
    const unfinished = `${folder}.unfinished`;
    await rm(unfinished, { recursive: true, force: true });
    await mkdir(unfinished, { recursive: true });
    for (const file of await packageFiles()) await packToLayout(file, join(unfinished, 'packages'));
    await createSampleRepository(join(examples, 'gitops'), join(unfinished, 'fleet.git'));
    await writeFile(join(unfinished, 'slipway.yaml'), sampleSettings);
    await rename(unfinished, folder);
  }
  return join(folder, 'slipway.yaml');
}

async function packageFiles(): Promise<string[]> {
  const folder = join(examples, 'packages');
  const paths = await readdir(folder, { recursive: true });
  return paths.filter((path) => /^[^/]+\/[^/]+\.yaml$/.test(path)).map((path) => join(folder, path));
}
