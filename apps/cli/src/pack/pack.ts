import { chosenRegistry, packPackage, packToLayout } from '@slipway/artifact';
import { readTextFile } from '@slipway/artifact/text-file';
import { addressSchema } from '@slipway/contracts/catalog';

export interface PackOptions {
  layout?: string;
  push?: string;
  plainHttp?: boolean;
  caFile?: string;
  authOrigin?: string;
}

/** Returns the line that says what was written. */
export async function pack(file: string, { layout, push = '', caFile, ...options }: PackOptions): Promise<string> {
  if (layout) {
    const { name, tag, artifact } = await packToLayout(file, layout);
    return `Packed ${name}:${tag} into ${layout} (${artifact.manifest.digest})`;
  }
  const { name, tag, artifact } = await packPackage(file);
  const repository = `${push.replace(/^oci:\/\/|\/$/g, '')}/${name}`;
  const fault = addressSchema.safeParse(repository).error?.issues[0];
  if (fault) throw new Error(`"${repository}" is not a valid repository. ${fault.message}`);
  const ca = caFile === undefined ? undefined : readTextFile(caFile);
  await chosenRegistry(repository, { ...options, ca }).push(repository, tag, artifact);
  return `Pushed ${repository}:${tag} (${artifact.manifest.digest})`;
}
