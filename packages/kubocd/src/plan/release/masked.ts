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
import { leavesOf } from '../leaves.js';
import { isSecretValue } from '../secrets/detect.js';
import { maskDocument, secretsOf } from '../secrets/document.js';
import { maskSettings } from '../secrets/settings.js';
import { maskValues } from '../secrets/stand-in.js';
import { attempt } from './attempt.js';
import type { ReleaseEdit, Side } from './side.js';

const UNSHOWN = 'This chart renders, but not with stand-ins for its secrets, so its manifests are not shown.';

/** A side as it may be shown. Each part is worked out on first use, since a check in CI needs none of them. */
export class MaskedSide {
  private maskedDocument?: string;
  private maskedResult?: PreviewResult;
  private knownSecrets?: string[];
  private shownText?: string;

  constructor(
    private readonly side: Side,
    private readonly rules: ReleaseEdit['rules'],
  ) {}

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

  /** Hides secrets that a template made into a name. One that the preview shows anyway stays: hiding it would give it away. */
  scrub(text: string): string {
    return this.secrets.reduce((result, secret) => {
      if (!result.includes(secret)) return result;
      this.shownText ??= JSON.stringify([this.document, this.preview]);
      return this.shownText.includes(JSON.stringify(secret).slice(1, -1))
        ? result
        : result.replaceAll(secret, '(secret)');
    }, text);
  }

  private get secrets(): string[] {
    const { document, preview } = this.side;
    return (this.knownSecrets ??= [
      ...(preview ? [] : secretsOf(document.text, this.rules.parameters)),
      ...leavesOf(preview?.parameters).filter((leaf) => isSecretValue(leaf, this.rules.parameters)),
      ...leavesOf(preview?.context).filter((leaf) => isSecretValue(leaf, this.rules.context)),
    ]
      .map(({ value }) => (typeof value === 'string' ? value : JSON.stringify(value)))
      .filter((secret) => secret.length > 3));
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
