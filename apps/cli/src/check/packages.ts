import { messageOf, readRelease, type ClusterSettings, type JsonObject } from '@slipway/kubocd';
import type { PackageChoice } from '@slipway/kubocd/plan';
import pLimit from 'p-limit';
import { packageFromRegistry } from '../render/package.js';

const DOWNLOADS_AT_ONCE = 8;

/** Loads each Package once, however many Releases and clusters name it. */
export class Packages {
  private readonly loading = new Map<string, Promise<PackageChoice>>();
  private readonly limit = pLimit(DOWNLOADS_AT_ONCE);

  constructor(private readonly layout: string | undefined) {}

  async of(object: JsonObject, settings: ClusterSettings): Promise<PackageChoice> {
    try {
      const release = readRelease(object);
      const { repository, tag } = release.spec.package;
      const key = JSON.stringify([
        repository,
        tag,
        settings.configs.flatMap(({ spec }) => spec.packageRedirects ?? []),
      ]);
      const choice =
        this.loading.get(key) ??
        this.limit(async () => ({ loaded: await packageFromRegistry(release, settings, this.layout) }));
      this.loading.set(key, choice);
      return await choice;
    } catch (error) {
      return { unavailable: messageOf(error).replace(/^Cannot get the Package \S+ /, '') };
    }
  }
}
