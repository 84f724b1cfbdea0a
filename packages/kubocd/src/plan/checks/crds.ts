import { textAt } from '../../json.js';
import { error, skipped, warning, type Observation } from '../finding.js';
import { isBuiltIn } from '../release/kinds.js';
import { installedCrd, isCrd, isServed, labelOf, typeDefinedBy, type RenderedObject } from '../release/objects.js';
import { removedBy } from '../release/removed.js';
import type { ReleaseEdit } from '../release/side.js';
import { crdDifference } from './crd-difference.js';

/** What becomes of the CRDs that a Release ships. Those that it needs from others are a matter for its neighbours. */
export function checkCrds(edit: ReleaseEdit): Observation[] {
  const crds = edit.after?.objects.filter(isCrd) ?? [];
  return [
    ...crds.flatMap((crd) => checkInstalledInTime(crd, edit)),
    ...crds.filter(({ origin }) => origin === 'crds').flatMap((crd) => checkUpgraded(crd, edit)),
    ...removedBy(edit).filter(isCrd).map(deleted),
    ...checkVersionsServed(edit),
  ];
}

function stageOf({ module }: RenderedObject, { before }: ReleaseEdit): 'install' | 'upgrade' {
  return before?.modules.some(({ name }) => name === module.name) ? 'upgrade' : 'install';
}

/** What Flux does with `crds/`: by default it creates them at an install and skips them at an upgrade. */
function policyOf(crd: RenderedObject, edit: ReleaseEdit): string {
  const stage = stageOf(crd, edit);
  const spec = crd.module.helmReleaseSpec;
  return textAt(spec, stage, 'crds') || (stage === 'install' ? 'Create' : 'Skip');
}

function earlier(crd: RenderedObject, { before }: ReleaseEdit): RenderedObject | undefined {
  return before?.objects.find(({ key }) => key === crd.key);
}

function checkInstalledInTime(crd: RenderedObject, edit: ReleaseEdit): Observation[] {
  const type = typeDefinedBy(crd.body);
  const served = isServed(edit.cluster, type);
  if (served ?? earlier(crd, edit)) return [];
  const users = edit.after?.objects.filter((object) => object.type === type) ?? [];
  const beside = users.find(({ module, origin }) => module === crd.module && origin === 'template');
  if (crd.origin === 'template' && beside) {
    const message = `Helm will fail with "no matches for kind ${beside.kind}": module ${crd.module.name} has the CRD ${crd.name} in templates/, beside the ${labelOf(beside)}. Install without that object first, or move the CRD to crds/ or to an earlier module.`;
    return [error('crd-beside-resource', message)];
  }
  const [user] = users;
  if (crd.origin !== 'crds' || policyOf(crd, edit) !== 'Skip' || !user) return [];
  const stage = stageOf(crd, edit);
  const message = `${served === false ? 'Helm' : 'Unless the cluster has it already, Helm'} will fail with "no matches for kind ${user.kind}": Flux skips the CRD ${crd.name} at this ${stage} (${stage}.crds is Skip). Set ${stage}.crds to CreateReplace in the specPatch of module ${crd.module.name}, or install the CRD first.`;
  return [(served === false ? error : warning)('crd-skipped', message, ['spec', 'moduleOverrides'])];
}

function checkUpgraded(crd: RenderedObject, edit: ReleaseEdit): Observation[] {
  const policy = policyOf(crd, edit);
  const stage = stageOf(crd, edit);
  const installed = installedCrd(edit.cluster, typeDefinedBy(crd.body));
  const previous = earlier(crd, edit)?.body;
  // An edit that leaves the chart's CRD alone has no part in a difference that was there before.
  if (policy === 'CreateReplace' || previous === crd.body) return [];
  const current = installed?.spec ?? previous?.spec;
  const isWithheld = stage === 'upgrade' && policy === 'Skip' && !installed;
  if (current === undefined && !isWithheld) return [];
  const diff = crdDifference(current, crd.body.spec);
  if (diff === '' || (previous && installed?.spec !== undefined && crdDifference(previous.spec, crd.body.spec) === ''))
    return [];
  const fate =
    current === undefined
      ? 'is new in crds/, and Flux will not create it'
      : 'differs in crds/, and Flux will silently leave it as it is';
  const message = `The CRD ${crd.name} ${fate}. Either set ${stage}.crds to CreateReplace in the specPatch of module ${crd.module.name}, or apply the new CRD yourself first.`;
  return [
    {
      ...warning('crd-not-upgraded', message, ['spec', 'package']),
      detail: { type: 'crd-difference', crd: crd.name, diff },
    },
  ];
}

function deleted({ name, body }: RenderedObject): Observation {
  const kind = textAt(body, 'spec', 'names', 'kind');
  const message = `Helm deletes the CRD ${name}, and with it every ${kind} in the cluster. To keep them, first annotate the CRD with helm.sh/resource-policy: keep.`;
  return warning('crd-deleted', message);
}

/** Kubernetes retires versions of its own kinds, and charts outlive them. */
function checkVersionsServed({ after, cluster: { apiVersions } }: ReleaseEdit): Observation[] {
  const builtIn = after?.objects.filter(({ group, apiVersion }) => apiVersion && isBuiltIn(group)) ?? [];
  if (!apiVersions) {
    const unstable = builtIn.find(({ apiVersion }) => /alpha|beta/.test(apiVersion));
    return unstable ? [skipped(`that this cluster serves ${unstable.apiVersion}`, 'its API is not known')] : [];
  }
  const served = new Set(apiVersions);
  return builtIn
    .filter(({ apiVersion, kind }) => !served.has(`${apiVersion}/${kind}`))
    .map(({ apiVersion, kind, module }) => {
      const message = `Module ${module.name} renders a ${kind} in ${apiVersion}, which this cluster does not serve. Choose a version of the Package that suits it.`;
      return error('api-not-served', message, ['spec', 'package']);
    });
}
