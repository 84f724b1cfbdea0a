import { formatPath, type Failure, type Stage } from '../../index.js';
import { error, info, warning, type FieldPath, type Observation } from '../finding.js';
import type { Actor } from '../input.js';
import type { MaskedSide } from '../release/masked.js';
import { looksUp, type Side } from '../release/side.js';
import { holdsSecret } from '../secrets/detect.js';
import { sentence } from '../wording.js';
import { contextFailure } from './contexts.js';
import { LONGEST_HELM_RELEASE } from './names.js';

const BY_STAGE: Record<Exclude<Stage, 'context'>, [code: string, field: FieldPath]> = {
  release: ['document-invalid', []],
  config: ['config-invalid', []],
  package: ['package-invalid', ['spec', 'package']],
  parameters: ['parameters-invalid', ['spec', 'parameters']],
  render: ['render-failed', []],
  chart: ['chart-failed', []],
};

/** Whatever stops KuboCD or Helm from rendering the Release, and what its preview cannot show. */
export function checkRendering(side: Side, masked: MaskedSide, actor: Actor): Observation[] {
  // A name that is too long for Helm has a finding of its own.
  const modules = side.modules.filter(({ helmReleaseName }) => helmReleaseName.length <= LONGEST_HELM_RELEASE);
  const failures = [side.failure, ...modules.map((module) => module.error)].filter((each) => each !== undefined);
  const notices = (side.preview?.notices ?? []).map(({ code, message }) =>
    code === 'newer-package'
      ? warning('package-newer', message, ['spec', 'package'])
      : info('preview-partial', message),
  );
  const findings = failures.flatMap((failure) => {
    // The chart may only lack what it would find in the cluster. A developer's objects have to be seen all the same.
    const isDoubtful = actor.role === 'platform' && side.preview && looksUp(side.preview, failure.module);
    if (!isDoubtful) return findingsOf(side, failure, masked);
    const doubt = 'It looks objects up in the cluster, which a preview cannot, so it may work there.';
    return warning('chart-failed', `${sentence(masked.messageOf(failure))} ${doubt}`);
  });
  return [...findings, ...notices];
}

function findingsOf(side: Side, failure: Failure, masked: MaskedSide): Observation[] {
  if (failure.stage === 'context') return [contextFailure(side, failure, masked.messageOf(failure))];
  const [code, field] = BY_STAGE[failure.stage];
  if (!failure.problems)
    return [error(code, masked.messageOf(failure), failure.path?.[0] === 'spec' ? failure.path : field)];
  return failure.problems.map(({ path, message }) => {
    // Without its space, `{ password:text }` is one key.
    const shown = path.filter((step) => !holdsSecret(String(step)));
    const name = shown.length < path.length ? 'A key with no space after its colon' : formatPath(path);
    return error(code, `${name || 'The set of parameters'} ${message}.`, [...field, ...shown]);
  });
}
