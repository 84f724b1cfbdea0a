import { z } from 'zod';
import { isBelow } from './address.js';
import { Authorizer, catalogScope, type AuthOptions } from './authorizer.js';
import { contentOf, digestPattern, verified } from './digest.js';
import { readJson } from './json.js';
import { imageManifestType, manifestTypes, maxManifestBytes } from './manifest.js';
import { StoreError, type Artifact, type Content, type Descriptor, type Store, type StoreFailure } from './store.js';
import { Transport, type Call, type NetworkOptions, type Reply } from './transport.js';

export type RegistryOptions = NetworkOptions & AuthOptions;

const maxListed = 100_000;
const maxPages = 2000;
const maxPageBytes = 16 * 1024 * 1024;
// `_catalog` is no part of the OCI spec.
const catalogHint =
  ' Many registries list repositories to administrators only, or not at all: name each repository instead.';
const accept = { accept: manifestTypes.join(', ') };

// Distribution lists a repository whose tags were all deleted with `null`.
const names = z.array(z.string()).nullable();
const tagsPage = z.object({ tags: names }).transform((page) => page.tags);
const repositoriesPage = z.object({ repositories: names }).transform((page) => page.repositories);
const errorsSchema = z.object({ errors: z.array(z.object({ message: z.string() })) });

/** A client of the OCI distribution API, for one host. */
export class Registry implements Store {
  private readonly origin: string;
  private readonly authorizer: Authorizer;

  constructor(
    private readonly host: string,
    options: RegistryOptions = {},
  ) {
    const url = URL.parse(`${options.plainHttp ? 'http' : 'https'}://${host}`);
    if (!url) throw new StoreError('unavailable', `"${host}" is not a valid registry host`);
    this.origin = url.origin;
    this.authorizer = new Authorizer(this.origin, new Transport(options), options);
  }

  async listRepositories(prefix: string): Promise<string[]> {
    const url = new URL('/v2/_catalog', this.origin);
    // Quay gives a stranger an empty list.
    await this.authorizer.greet();
    const paths = await this.list(url, catalogScope, repositoriesPage, 'the list of repositories');
    return paths.map((path) => `${this.host}/${path}`).filter((repository) => isBelow(repository, prefix));
  }

  listTags(repository: string): Promise<string[]> {
    const url = this.urlOf(repository, 'tags/list');
    return this.list(url, this.scopeOf(repository), tagsPage, `the tags of ${repository}`);
  }

  async digestOf(repository: string, tag: string): Promise<string> {
    const call: Call = { url: this.urlOf(repository, `manifests/${tag}`), method: 'HEAD', headers: accept };
    const reply = await this.expect(call, this.scopeOf(repository), `${repository}:${tag}`);
    const digest = String(reply.headers['docker-content-digest']);
    // Older registries leave the header out.
    return digest.startsWith('sha256:') && digestPattern.test(digest)
      ? digest
      : (await this.manifest(repository, tag)).digest;
  }

  async manifest(repository: string, reference: string): Promise<Content> {
    const call = { url: this.urlOf(repository, `manifests/${reference}`), headers: accept, limit: maxManifestBytes };
    const { bytes } = await this.expect(call, this.scopeOf(repository), `${repository}:${reference}`);
    return digestPattern.test(reference) ? verified(bytes, reference) : contentOf(bytes);
  }

  async blob(repository: string, { digest, size }: Pick<Descriptor, 'digest' | 'size'>): Promise<Uint8Array> {
    const call = { url: this.urlOf(repository, `blobs/${digest}`), limit: size };
    const { bytes } = await this.expect(call, this.scopeOf(repository), `the blob ${digest} of ${repository}`);
    return verified(bytes, digest).bytes;
  }

  async push(repository: string, tag: string, { manifest, blobs }: Artifact): Promise<void> {
    const scope = this.scopeOf(repository, 'pull,push');
    const subject = `the upload to ${repository}`;
    const put = (url: URL, type: string, body: Uint8Array): Promise<Reply> =>
      this.expect({ url, method: 'PUT', headers: { 'content-type': type }, body }, scope, subject);

    for (const { digest, bytes } of blobs) {
      const present = await this.authorizer.send(
        { url: this.urlOf(repository, `blobs/${digest}`), method: 'HEAD' },
        scope,
      );
      if (present.status === 200) continue;
      const session = await this.expect(
        { url: this.urlOf(repository, 'blobs/uploads/'), method: 'POST' },
        scope,
        subject,
      );
      if (!session.headers.location) throw new StoreError('unavailable', `${this.host} named no place for ${subject}`);
      const url = new URL(session.headers.location, session.url);
      // The query may be signed, so it is extended and not rewritten.
      url.search += `${url.search ? '&' : '?'}digest=${digest}`;
      await put(url, 'application/octet-stream', bytes);
    }
    await put(this.urlOf(repository, `manifests/${tag}`), imageManifestType, manifest.bytes);
  }

  /** Sends no page size, which Distribution refuses above its own, and follows links as they are: Quay's are opaque. */
  private async list(first: URL, scope: string, page: z.ZodType<string[] | null>, subject: string): Promise<string[]> {
    const found = new Set<string>();
    const visited = new Set<string>();
    const stop = (why: string): StoreError => new StoreError('unavailable', `Stopped reading ${subject}: ${why}`);
    for (let url: URL | undefined = first; url;) {
      if (url.origin !== this.origin) throw stop(`the next page is on another origin, ${url.origin}`);
      if (visited.has(url.href)) throw stop('its pages link in a loop');
      if (visited.size >= maxPages) throw stop(`it has over ${maxPages} pages`);
      visited.add(url.href);
      const reply = await this.expect({ url, limit: maxPageBytes }, scope, subject);
      for (const name of readJson(reply.bytes, page, `The reply with ${subject}`, 'unavailable') ?? []) found.add(name);
      if (found.size > maxListed) throw stop(`it has over ${maxListed} names`);
      const next = /<([^<>]*)>[^<]*;\s*rel="?next\b/.exec(String(reply.headers.link ?? ''))?.[1];
      url = next === undefined ? undefined : new URL(next, url);
    }
    return [...found];
  }

  private async expect(call: Call, scope: string, subject: string): Promise<Reply> {
    const reply = await this.authorizer.send(call, scope);
    if (reply.status < 300) return reply;
    const reason = reasonIn(reply);
    // A bare 404 for a tag list may come from a proxy in front of a dead registry, and proves nothing gone.
    const doubtful = reply.status === 404 && !reason && call.url.pathname.endsWith('/tags/list');
    const failure = doubtful ? 'unavailable' : failureOf(reply.status);
    const answer = `${reply.url.host} answered ${reply.status} for ${subject}${reason}.`;
    const hint = failure === 'denied' ? this.authorizer.hint : '';
    throw new StoreError(failure, answer + hint + (scope === catalogScope && reply.status < 429 ? catalogHint : ''));
  }

  private urlOf(repository: string, rest: string): URL {
    return new URL(`/v2/${repository.slice(this.host.length + 1)}/${rest}`, this.origin);
  }

  private scopeOf(repository: string, actions = 'pull'): string {
    return `repository:${repository.slice(this.host.length + 1)}:${actions}`;
  }
}

function failureOf(status: number): StoreFailure {
  if (status === 404) return 'missing';
  // Harbor answers 412 for an artifact that its signature or vulnerability policy holds back.
  if (status === 412) return 'invalid';
  return status === 401 || status === 403 ? 'denied' : 'unavailable';
}

function reasonIn({ bytes }: Reply): string {
  try {
    const message = readJson(bytes, errorsSchema, 'The error').errors[0]?.message;
    return message ? `: ${message.slice(0, 200)}` : '';
  } catch {
    // The spec allows an error's body any format.
    return '';
  }
}
