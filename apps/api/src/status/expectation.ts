// Runs in a render thread.
import {
  type ClusterSettings,
  fluxObjectsOf,
  type Json,
  parseRelease,
  RenderError,
  renderRelease,
  settingsUsedBy,
} from '@slipway/kubocd';
import { type MaskRules, maskSettings, type PackageChoice } from '@slipway/kubocd/plan';
import { askOf } from '../flux/ask.js';
import { secretsIn } from '../plans/quoted-secrets.js';

/** What KuboCD will make of a Release. */
export interface Expectation {
  /** By `Kind/name`: what each Flux object will be asked. Absent where only the cluster can know. */
  asks?: Record<string, string>;
  /** Rendered with stand-ins. */
  usage: Record<string, string>;
  /** The secret values of the cluster's Configs and Contexts, in clear. */
  contextSecrets: string[];
}

interface Input extends MaskRules {
  document: string;
  masked: string;
  package: PackageChoice;
  settings: ClusterSettings;
}

export function expectationOf({ document, masked, package: choice, settings: all, ...rules }: Input): Expectation {
  const release = unlessRefused(() => parseRelease(document));
  const { configs, contexts } = release ? settingsUsedBy(release, all) : all;
  const settings = { ...all, configs, contexts };
  const maskedSettings = maskSettings(settings, rules);
  const contextSecrets = secretsIn(
    [...configs, ...contexts].map(({ spec }) => spec),
    maskedSettings,
  );
  if (!release || !('loaded' in choice)) return { usage: {}, contextSecrets };

  const input = { release, package: choice.loaded, settings };
  const rendered = unlessRefused(() => renderRelease(input));
  const isExact = rendered?.notices.every(({ code }) => code !== 'placeholder' && code !== 'newer-package');
  const objects =
    rendered && isExact ? unlessRefused(() => fluxObjectsOf(input, rendered) as unknown as FluxObject[]) : undefined;
  const withStandIns = unlessRefused(() =>
    renderRelease({ ...input, release: parseRelease(masked), settings: maskedSettings, skipValidation: true }),
  );
  return {
    asks:
      objects &&
      Object.fromEntries(objects.map(({ kind, metadata, spec }) => [`${kind}/${metadata.name}`, askOf(kind, spec)])),
    usage: withStandIns?.usage ?? {},
    contextSecrets,
  };
}

interface FluxObject {
  kind: string;
  metadata: { name: string };
  spec: Json;
}

function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof RenderError) return undefined;
    throw error;
  }
}
