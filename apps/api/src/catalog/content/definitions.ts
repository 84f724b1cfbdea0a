import { parseConfig } from '@slipway/artifact';
import type { PackageDefinition } from '@slipway/kubocd';
import { LRUCache } from 'lru-cache';

const recent = new LRUCache<string, PackageDefinition>({
  max: 100,
  maxSize: 8 * 1024 * 1024,
  sizeCalculation: (_definition, config) => config.length + 1,
  memoMethod: (config) => parseConfig(config),
});

/** Recent ones are kept, since a schema's compiled validator lives as long as its object. */
export function definitionOf(config: string): PackageDefinition {
  return recent.memo(config);
}
