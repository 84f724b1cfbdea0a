import type { PackageRedirect } from '../objects/types.js';

interface Redirect {
  oldPrefix?: string;
  newPrefix?: string;
}

/** The first redirect whose prefix matches applies. With no new prefix it leaves the address as it is. */
export function redirectAddress<T extends Redirect>(
  address: string,
  redirects: readonly T[],
): { address: string; redirect?: T } {
  const redirect = redirects.find(({ oldPrefix = '' }) => address.startsWith(oldPrefix));
  if (!redirect?.newPrefix) return { address, redirect };
  return { address: redirect.newPrefix + address.slice(redirect.oldPrefix?.length), redirect };
}

/** KuboCD's reading of an image address, which knows nothing of digests. */
export function splitAddress(address: string): { repository: string; tag: string } {
  const bare = address.replace(/^oci:\/\//, '');
  const parts = bare.split(':');
  const [first = '', second = ''] = parts;
  if (parts.length === 3 || (parts.length === 2 && first.includes('/'))) {
    return { repository: parts.slice(0, -1).join(':'), tag: parts.at(-1) ?? '' };
  }
  if (parts.length === 1 || (parts.length === 2 && second.includes('/'))) return { repository: bare, tag: 'latest' };
  throw new Error(`"${bare}" is not an image address of the form registry/name:tag`);
}

/** Where the cluster really pulls a Package from. The tag is empty if the redirect leads to no valid address. */
export function redirectPackage(
  { repository, tag }: { repository: string; tag: string },
  redirects: readonly PackageRedirect[],
): { repository: string; tag: string; redirect?: PackageRedirect } {
  const { address, redirect } = redirectAddress(`${repository}:${tag}`, redirects);
  if (!redirect) return { repository, tag };
  try {
    return { ...splitAddress(address), redirect };
  } catch {
    return { repository: address, tag: '', redirect };
  }
}
