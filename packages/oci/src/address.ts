import { lookup } from 'node:dns';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { StoreError } from './store.js';

export function hostOf(address: string): string {
  return address.split('/', 1)[0] ?? address;
}

/** Whether a repository lies below a prefix, by whole path segments. */
export function isBelow(repository: string, prefix: string): boolean {
  return repository.startsWith(`${prefix}/`);
}

export function hostnameOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}

export function isLoopback(host: string): boolean {
  const url = URL.parse(`http://${host}`);
  const name = url ? hostnameOf(url) : host;
  return name === 'localhost' || (ipaddr.isValid(name) && ipaddr.process(name).range() === 'loopback');
}

/** Link-local addresses are always refused, because clouds hand out a machine's credentials there. */
export function refusalOf(name: string, address: string, allowPrivate: boolean): StoreError | undefined {
  const range = ipaddr.process(address).range();
  if (range === 'linkLocal') return new StoreError('denied', `${name} has a link-local address, which is never used`);
  if (range === 'unicast' || allowPrivate) return undefined;
  return new StoreError(
    'denied',
    `${name} has a private address; to allow it, list it under "registries" in slipway.yaml`,
  );
}

/** Judges the very addresses that the socket will use, so a name cannot change between check and use. */
export function guardedLookup(allowPrivate: boolean): LookupFunction {
  return (name, options, done) => {
    lookup(name, options, (error, found, family) => {
      if (error) return done(error, found, family);
      const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      const refusal = addresses.map((address) => refusalOf(name, address, allowPrivate)).find(Boolean);
      done(refusal ?? null, found, family);
    });
  };
}
