import { posix } from 'node:path';
import { findCredentials, hostOf, isLoopback, Layout, Registry, type RegistryOptions } from '@slipway/oci';
import { readLayer } from './read.js';

/** A registry that the user named on a command line: it may be private, and their own credentials serve. */
export function chosenRegistry(address: string, options: RegistryOptions = {}): Registry {
  const host = hostOf(address);
  return new Registry(host, {
    ...options,
    allowPrivate: true,
    plainHttp: options.plainHttp || (isLoopback(host) && options.ca === undefined),
    credentials: () => findCredentials(host, process.env, true),
  });
}

/** Downloads a Package's content, for `loadPackage`. In a layout, the repository's last segment names it. */
export function fetchPackage(
  { repository, tag }: { repository: string; tag: string },
  { layout, plainHttp }: { layout?: string; plainHttp?: boolean } = {},
): Promise<{ digest: string; layer: Uint8Array }> {
  const store =
    layout === undefined ? chosenRegistry(repository, { plainHttp }) : new Layout(layout, posix.dirname(repository));
  return readLayer(store, repository, tag);
}
