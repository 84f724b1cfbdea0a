import { randomUUID } from 'node:crypto';
import { locateInYaml } from '@slipway/gotemplate/yaml';
import { readConfig, readContext, readSettings, RenderError, type ClusterSettings } from '@slipway/kubocd';
import type { GitDocument, GitopsTree } from '@slipway/kubocd/gitops';
import { checkNeighbours, planEdit, PLATFORM, toFindings } from '@slipway/kubocd/plan';
import type { ClusterFacts, EditPlan, Finding, Observation } from '@slipway/kubocd/plan';
import type { Packages } from './packages.js';

export interface ClusterOptions {
  controllerNamespace: string;
  kubeVersion?: string;
  forbidSecrets?: boolean;
}

export interface PlacedFinding extends Finding {
  cluster: string;
  file: string;
  line: number;
  subject?: { kind: string; namespace: string; name: string };
}

export interface PlannedCluster {
  facts: ClusterFacts;
  tree: GitopsTree;
  plans: Map<GitDocument, EditPlan>;
}

/** Plans each synced document as if it were new, which is what a fresh cluster would make of the folder. */
export async function planCluster(
  name: string,
  tree: GitopsTree,
  packages: Packages,
  { controllerNamespace, kubeVersion, forbidSecrets }: ClusterOptions,
): Promise<PlannedCluster> {
  const synced = tree.documents.filter(({ parked }) => !parked);
  const valid = synced.filter((document) => document.kind !== 'Release' && !faultIn(document));
  const settings = readSettings(
    valid.map(({ object }) => object),
    controllerNamespace,
  );
  const facts = { name, settings, kubeVersion, forbidsSecretsInGit: forbidSecrets };
  const salt = randomUUID();

  const planOf = async (document: GitDocument): Promise<EditPlan> => {
    const { kind, namespace, text, object } = document;
    if (kind === 'Config') return { action: 'create', findings: toFindings(name, document, faultIn(document) ?? []) };
    const after = kind === 'Release' ? await packages.of(object, settings) : undefined;
    const cluster = kind === 'Context' ? { ...facts, settings: without(settings, document) } : facts;
    return planEdit({
      after: text,
      namespace,
      packages: { after },
      cluster,
      actor: PLATFORM,
      writesToGit: true,
      previews: false,
      salt,
    });
  };
  return {
    facts,
    tree,
    plans: new Map(await Promise.all(synced.map(async (each) => [each, await planOf(each)] as const))),
  };
}

function faultIn({ kind, object }: GitDocument): Observation[] | undefined {
  try {
    if (kind !== 'Namespace') (kind === 'Config' ? readConfig : readContext)(object);
    return undefined;
  } catch (error) {
    if (!(error instanceof RenderError)) throw error;
    return [{ code: 'document-invalid', severity: 'error', message: error.message, field: error.failure.path ?? [] }];
  }
}

function without(settings: ClusterSettings, { namespace, name }: GitDocument): ClusterSettings {
  const contexts = settings.contexts.filter(
    ({ metadata }) => metadata.name !== name || metadata.namespace !== namespace,
  );
  return { ...settings, contexts };
}

export function findingsOf(
  { facts, tree, plans }: PlannedCluster,
  providersOf: (role: string) => string[],
): PlacedFinding[] {
  const surroundings = { cluster: facts, footprints: [], actor: PLATFORM, providersOf };
  const ofNeighbours = checkNeighbours([...plans.values()], surroundings);
  const ofDocuments = [...plans].flatMap(([document, plan], index) =>
    placed(facts.name, document, [...plan.findings, ...(ofNeighbours[index] ?? [])]),
  );
  // A file that nothing syncs, such as a Helm template, is not the cluster's concern.
  const problems = tree.problems.filter(
    ({ file }) => tree.syncMap.syncsOf(file).length > 0 || /kustomization(?:\.ya?ml)?$/i.test(file),
  );
  const ofFiles = problems.flatMap(({ file, line = 1, message }) => {
    const severity = message.includes("outside the cluster's path") ? 'warning' : 'error';
    const subject = { kind: 'File', namespace: '', name: file };
    const findings = toFindings(facts.name, subject, [{ code: 'file-invalid', severity, message, field: [] }]);
    return findings.map((finding) => ({ ...finding, cluster: facts.name, file, line }));
  });
  return [...ofFiles, ...ofDocuments];
}

const ALTERING = new Set(['kustomize-patch', 'flux-variable', 'sops']);

function placed(cluster: string, document: GitDocument, findings: Finding[]): PlacedFinding[] {
  const { kind, namespace, name, file, text } = document;
  const notices = document.notices.filter(({ code }) => ALTERING.has(code));
  const told = toFindings(
    cluster,
    document,
    notices.map(({ code, message }) => ({ code, message, severity: 'info', field: [] })),
  );
  const isWritten = !document.notices.some(({ code }) => code === 'helm-values');
  return [...findings, ...told].map((finding) => {
    const offset = isWritten
      ? (locateInYaml(text, finding.field.length > 0 ? finding.field : ['kind'])?.line ?? 1) - 1
      : 0;
    // A Release that cannot be checked must not pass, and one that changes on its way to the cluster may be right there.
    const isDoubtful = notices.length > 0 && finding.code !== 'secret-in-git';
    const isFault = finding.severity === 'error' || finding.code === 'package-unavailable';
    const severity = isFault ? (isDoubtful ? 'warning' : 'error') : finding.severity;
    return { ...finding, severity, cluster, file, line: document.line + offset, subject: { kind, namespace, name } };
  });
}
