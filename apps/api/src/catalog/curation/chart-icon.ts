import { iconPattern, maxIconBytes } from '@slipway/contracts';
import { StoreError, Transport, type RegistryOptions } from '@slipway/oci';
import { Problem } from '../../http/problem.js';

/** Downloads an icon as a data: URL, under the same rules for addresses as a registry, and without credentials. */
export async function fetchIcon(url: URL, network: RegistryOptions): Promise<string> {
  const transport = new Transport({ ...network, signal: AbortSignal.timeout(15_000) });
  const { status, headers, bytes } = await transport.send({ url, limit: maxIconBytes }).catch((error: unknown) => {
    throw error instanceof StoreError ? new Problem(502, `The icon could not be fetched. ${error.message}`) : error;
  });
  if (status !== 200) throw new Problem(502, `${url.host} answered ${status} for the icon.`);
  const type = headers['content-type']?.split(';')[0] ?? 'no type';
  const icon = `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
  if (!iconPattern.test(icon))
    throw new Problem(502, `${url.host} sent ${type.slice(0, 60)}, which is no usable image.`);
  return icon;
}
