import type { Values } from '../chart/chart.js';

export interface Manifest {
  /** The file that it came from, such as `web/charts/redis/templates/service.yaml`. */
  readonly path: string;
  /** `crds`: a file in crds/, which Helm installs first and never upgrades. `hook`: run at its events only. */
  readonly origin: 'template' | 'hook' | 'crds';
  /** The events of a hook, such as `pre-install` or `test`; otherwise empty. */
  readonly hooks: readonly string[];
  readonly text: string;
  /** The parsed document; null where it holds only comments. Those from crds/ are shared between renders. */
  readonly object: Values | null;
}
