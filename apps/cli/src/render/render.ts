import {
  fluxObjectsOf,
  previewRelease,
  readRelease,
  readSettings,
  RenderError,
  renderRelease,
  type RenderInput,
} from '@slipway/kubocd';
import { readClusterObjects } from './cluster.js';
import { describe, locate, type Sources } from './failure.js';
import { asJson, asText, partsOf, writeFolder } from './output.js';
import { packageFromFile, packageFromRegistry } from './package.js';
import { findRelease } from './release.js';
import { readSourceFile } from './source-file.js';

export interface RenderFlags {
  cluster?: string;
  controllerNamespace: string;
  name?: string;
  layout?: string;
  kubeVersion?: string;
  isUpgrade?: boolean;
  output?: string;
  json?: boolean;
}

/** Returns whether everything rendered. */
export async function render(
  releasePath: string,
  packagePath: string | undefined,
  flags: RenderFlags,
): Promise<boolean> {
  const sources: Sources = {};
  try {
    const { object, source, others } = findRelease(readSourceFile(releasePath, 'release'), flags.name);
    sources.release = source;
    const release = readRelease(object);
    const objects = flags.cluster === undefined ? [] : await readClusterObjects(flags.cluster);
    const settings = readSettings([...objects, ...others], flags.controllerNamespace);
    if (packagePath !== undefined) sources.package = readSourceFile(packagePath, 'package');
    const loaded = sources.package
      ? await packageFromFile(sources.package, !flags.json)
      : await packageFromRegistry(release, settings, flags.layout);

    const input = { release, package: loaded, settings };
    if (!flags.json) return showPreview(input, flags);
    console.log(JSON.stringify(asJson(renderRelease(input)), null, 2));
    return true;
  } catch (error) {
    if (!(error instanceof RenderError)) throw error;
    const failure = locate(error.failure, sources);
    if (flags.json) console.log(JSON.stringify({ error: failure }, null, 2));
    else console.error(describe(failure));
    return false;
  }
}

function showPreview(input: RenderInput, { kubeVersion, isUpgrade, output }: RenderFlags): boolean {
  const result = previewRelease({ ...input, capabilities: { kubeVersion }, isUpgrade });
  if (!result.ok) throw new RenderError(result.error);
  const { preview } = result;
  const parts = partsOf(preview, fluxObjectsOf(input, preview));
  if (output === undefined) process.stdout.write(asText(parts));
  else console.log(writeFolder(parts, output).join('\n'));

  for (const { message } of preview.notices) console.error(`note: ${message}`);
  const failures = preview.modules.flatMap(({ error }) => error ?? []);
  for (const failure of failures) console.error(describe(failure));
  return failures.length === 0;
}
