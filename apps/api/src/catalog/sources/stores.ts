import { setMaxListeners } from 'node:events';
import { posix } from 'node:path';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { readTextFile } from '@slipway/artifact/text-file';
import {
  findCredentials,
  hostOf,
  isLoopback,
  Layout,
  Registry,
  StoreError,
  type Credentials,
  type RegistryOptions,
  type Store,
} from '@slipway/oci';
import { Database } from '../../database/database.js';
import { Settings } from '../../settings/settings.js';
import type { RegistrySettings, SourceSettings } from '../catalog.settings.js';
import { ownerOf, type Place } from './coverage.js';

/** Opens a source's registry or layout with what slipway.yaml allows for it. */
@Injectable()
export class Stores implements OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly open = new Map<string, Store>();

  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
  ) {
    setMaxListeners(0, this.signal);
  }

  /** Aborts when the server stops. */
  get signal(): AbortSignal {
    return this.stopping.signal;
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  /** The source's entry in slipway.yaml; none for one added in the browser. */
  configured({ kind, address }: Place): SourceSettings | undefined {
    return this.settings.file.catalog.find(
      (entry) => (kind === 'prefix' ? entry.prefix : entry.repository) === address,
    );
  }

  /** Sources on one host share a client, and so its tokens and its rate limit. */
  of(source: Place): Store {
    const layout = this.configured(source)?.layout;
    const prefix = source.kind === 'prefix' ? source.address : posix.dirname(source.address);
    const host = hostOf(source.address);
    const key = layout ? `${prefix} ${layout}` : host;
    const store = this.open.get(key) ?? (layout ? new Layout(layout, prefix) : this.connect(host, this.signal));
    this.open.set(key, store);
    return store;
  }

  async holding(repository: string): Promise<Store> {
    const source = ownerOf(repository, await this.database.catalogSource.findMany());
    if (!source) throw new StoreError('missing', `No source lists ${repository}`);
    return this.of(source);
  }

  connect(host: string, signal: AbortSignal): Registry {
    return new Registry(host, { ...this.optionsFor(host), signal });
  }

  /** A host that slipway.yaml does not name is reached over HTTPS, at a public address only. */
  optionsFor(host: string): RegistryOptions {
    const { catalog, registries } = this.settings.file;
    const entry = registries.find((registry) => registry.host === host);
    const named =
      !!entry || catalog.some((each) => !each.layout && hostOf(each.repository ?? each.prefix ?? '') === host);
    return {
      allowPrivate: named,
      plainHttp: entry?.plainHttp ?? (named && isLoopback(host) && !entry?.caFile),
      ca: entry?.caFile && readCa(entry.caFile),
      proxy: entry?.proxy,
      authOrigin: entry?.authOrigin,
      credentials: async () => credentialsIn(entry) ?? findCredentials(host, process.env, named),
    };
  }
}

function credentialsIn({ username, password, token }: Partial<RegistrySettings> = {}): Credentials | undefined {
  if (token) return { token };
  return username && password ? { username, password } : undefined;
}

function readCa(file: string): string {
  try {
    return readTextFile(file);
  } catch (error) {
    throw new StoreError('unavailable', `The registry's caFile: ${(error as Error).message}`);
  }
}
