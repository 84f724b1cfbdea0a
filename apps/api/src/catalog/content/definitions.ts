import { parseConfig } from '@slipway/artifact';
import type { PackageDefinition } from '@slipway/kubocd';
import { LRUCache } from 'lru-cache';

const recent = new LRUCache<string, PackageDefinition>({
  max: 100,
  maxSize: 8 * 1024 * 1024,
  sizeCalculation: (_definition, config) => config.length + 1,
  memoMethod: (config) => parseConfig(config),
});

/** Reading a config blob compiles its schemas, so recent ones are kept. */
export function definitionOf(config: string): PackageDefinition {
  return recent.memo(config);
}
