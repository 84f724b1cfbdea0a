import {
  previewRelease,
  readRelease,
  settingsUsedBy,
  type Failure,
  type JsonObject,
  type Preview,
  type PreviewInput,
  type PreviewResult,
} from '../../index.js';
import { isDocument, ownerOf, readDocument } from '../document.js';
import type { Observation } from '../finding.js';
import { leavesOf, mapLeaves } from '../leaves.js';
import type { Footprint } from '../output.js';
import { isSecretValue } from '../secrets/detect.js';
import { maskDocument } from '../secrets/document.js';
import { maskSettings } from '../secrets/settings.js';
import { maskValues } from '../secrets/stand-in.js';
import { attempt } from './attempt.js';
import { footprintOfSide } from './footprint.js';
import type { ReleaseEdit, Side } from './side.js';

const UNSHOWN = 'This chart renders, but not with stand-ins for its secrets, so its manifests are not shown.';

/** A side as it may be shown. Each part is worked out on first use, since a check in CI needs none of them. */
export class MaskedSide {
  private maskedDocument?: string;
  private maskedResult?: PreviewResult;
  private secretNames?: string[];
  private secretValues?: string[];
  private readonly realFootprint: Footprint;

  constructor(
    private readonly side: Side,
    private readonly rules: ReleaseEdit['rules'],
  ) {
    this.realFootprint = footprintOfSide(side);
  }

  get document(): string {
    return (this.maskedDocument ??= maskDocument(this.side.document.text, this.rules.parameters));
  }

  /** The render with stand-ins, which thereby reach all that templates derive from a secret. */
  get preview(): Preview | undefined {
    const { preview } = this.side;
    if (!preview || !this.result?.ok) return undefined;
    const modules = this.result.preview.modules.map((module) => {
      const real = preview.modules.find(({ name }) => name === module.name);
      if (!module.error && !real?.error) return module;
      const message = real?.error ? this.messageOf(real.error) : UNSHOWN;
      return { ...module, manifests: [], notes: '', error: { stage: 'chart' as const, module: module.name, message } };
    });
    return { ...this.result.preview, modules };
  }

  /** Templates can quote a secret, or anything made from it, so a failure is told in the masked render's words. */
  messageOf(failure: Failure): string {
    // Schemas and Helm's own complaints name places, never values.
    if (failure.problems || (failure.stage === 'chart' && !failure.place)) return failure.message;
    const result = this.result;
    const masked = result?.ok
      ? result.preview.modules.find(({ name }) => name === failure.module)?.error
      : result?.error;
    if (masked?.stage === failure.stage) return masked.message;
    const where = failure.module === undefined ? 'The Release' : `Module ${failure.module}`;
    return `${where} does not render with the value of one of its secrets. Look for characters that YAML treats specially, and for limits on length or format.`;
  }

  get footprint(): Footprint {
    return this.scrubbed(this.realFootprint);
  }

  /** Findings and footprints name real objects, roles and hosts, and a template can make a secret into such a name. */
  scrubbed<T extends Footprint | Observation>(data: T): T {
    const secrets = (this.secretNames ??= this.findSecretNames());
    if (secrets.length === 0) return data;
    return mapLeaves({ ...data } as Record<keyof T, never>, ({ value }) =>
      typeof value === 'string' ? secrets.reduce((text, secret) => text.replaceAll(secret, '(secret)'), value) : value,
    );
  }

  private findSecretNames(): string[] {
    const isIn = (data: unknown): ((secret: string) => boolean) => {
      const text = JSON.stringify(data);
      return (secret) => text.includes(JSON.stringify(secret).slice(1, -1));
    };
    const names = leavesOf({ ...this.realFootprint }).filter(({ value }) => typeof value === 'string');
    const named = this.secrets.filter(isIn(names.map(({ value }) => value)));
    // A password that happens to equal something in plain sight would be given away by hiding that.
    const isShown = named.length > 0 ? isIn([this.document, this.preview]) : undefined;
    return named.filter((secret) => !isShown?.(secret));
  }

  private get secrets(): string[] {
    const { preview } = this.side;
    return (this.secretValues ??= [
      ...leavesOf(preview?.parameters).filter((leaf) => isSecretValue(leaf, this.rules.parameters)),
      ...leavesOf(preview?.context).filter((leaf) => isSecretValue(leaf, this.rules.context)),
    ].map(({ value }) => String(value)));
  }

  private get result(): PreviewResult | undefined {
    return (this.maskedResult ??= this.side.input && this.render(this.side.input));
  }

  private render(input: PreviewInput): PreviewResult | undefined {
    const { document, release, settings, preview } = this.side;
    const { configs, contexts } = settingsUsedBy(release, settings);
    const masked = maskSettings({ ...settings, configs, contexts }, this.rules.context);
    const sameConfigs = configs.every(
      ({ spec }, index) => JSON.stringify(spec) === JSON.stringify(masked.configs[index]?.spec),
    );
    if (preview && this.secrets.length === 0 && sameConfigs && this.document === document.text)
      return { ok: true, preview };

    const read = readDocument(this.document, document.subject.namespace);
    // A text that cannot be followed is masked line by line, which may leave no valid Release.
    const maskedRelease = isDocument(read) ? attempt(() => readRelease(read.object)) : undefined;
    if (!maskedRelease) return undefined;
    const owner = ownerOf(document.object);
    const substitute = {
      context: (values: JsonObject) => maskValues(values, this.rules.context, owner, ['context']),
      parameters: (values: JsonObject) => maskValues(values, this.rules.parameters, owner, ['spec', 'parameters']),
    };
    return previewRelease({ ...input, release: maskedRelease, settings: masked, substitute, skipValidation: true });
  }
}
