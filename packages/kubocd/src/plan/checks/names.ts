import { helmReleaseNameOf } from '../../index.js';
import { error, warning, type Observation } from '../finding.js';
import type { Subject } from '../output.js';
import type { ReleaseEdit } from '../release/side.js';
import { listed } from '../wording.js';

const LABEL = /^[a-z0-9](?:[-a-z0-9]*[a-z0-9])?$/;
export const LONGEST_HELM_RELEASE = 53;

function isLabel(name: string): boolean {
  return name.length <= 63 && LABEL.test(name);
}

function isSubdomain(name: string): boolean {
  return name.length <= 253 && name.split('.').every((part) => LABEL.test(part));
}

export function checkNames({ kind, name, namespace, targetNamespace }: Subject): Observation[] {
  const invalid = (what: string, signs: string, ...field: string[]): Observation => {
    const message = `The ${what} is not valid. Use lower-case letters, digits and ${signs}, with a letter or digit at both ends.`;
    return error('name-invalid', message, field);
  };
  const label = '"-", at most 63 of them';
  if (kind === 'Namespace') return isLabel(name) ? [] : [invalid('name', label, 'metadata', 'name')];
  const hasOwnTarget = targetNamespace !== undefined && targetNamespace !== namespace;
  return [
    ...(isSubdomain(name) ? [] : [invalid('name', '"-" or ".", at most 253 of them', 'metadata', 'name')]),
    ...(isLabel(namespace) ? [] : [invalid('namespace', label, 'metadata', 'namespace')]),
    ...(hasOwnTarget && !isLabel(targetNamespace)
      ? [invalid('target namespace', label, 'spec', 'targetNamespace')]
      : []),
  ];
}

export function checkModuleNames({ after }: ReleaseEdit): Observation[] {
  if (!after?.package) return [];
  const { metadata, spec } = after.release;
  const known = after.package.definition.modules.map(({ name }) => name);
  const tooLong = (after.preview ? after.modules.map(({ name }) => name) : known)
    .map((module) => helmReleaseNameOf(metadata.name, module))
    .filter((name) => name.length > LONGEST_HELM_RELEASE)
    .sort((a, b) => b.length - a.length)
    .slice(0, 1)
    .map((name) => {
      const message = `The HelmRelease ${name} would have ${name.length} characters, and Flux allows ${LONGEST_HELM_RELEASE}. Shorten the Release's name by ${name.length - LONGEST_HELM_RELEASE}.`;
      return error('name-too-long', message, ['metadata', 'name']);
    });
  const overrides = [
    ...(spec.moduleOverrides ?? []).map(({ module }, index) => ({ module, field: ['moduleOverrides', index] })),
    ...Object.keys(spec.specPatchByModule ?? {}).map((module) => ({ module, field: ['specPatchByModule', module] })),
  ];
  const unknown = overrides
    .filter(({ module }) => !known.includes(module))
    .map(({ module, field }) => {
      const message = `The Package has no module ${module}, so this override does nothing. It has ${listed(known)}.`;
      return warning('module-unknown', message, ['spec', ...field]);
    });
  return [...tooLong, ...unknown];
}
