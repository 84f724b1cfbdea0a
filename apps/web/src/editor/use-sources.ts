import type { PreviewInputs } from '@slipway/contracts';
import {
  explainContext,
  readRelease,
  RenderError,
  type ExplainedContext,
  type PackageDefinition,
} from '@slipway/kubocd';
import { withValueAt, type Plain } from '@slipway/kubocd/editing';
import type { SecretRules } from '@slipway/kubocd/plan';
import { useMemo } from 'react';
import { ApiError, apiPath } from '../api/client';
import { useApi } from '../api/queries';
import { parametersPath } from '../form/parameters';
import type { Renderer } from '../preview/renderer';
import { usePackage, type PackageState } from './use-package';
import { useStable } from './use-stable';

/** What a draft draws on: its Package, and its cluster's settings. */
export interface Sources {
  /** The Release without its parameters. It stays the same object while one is typed. */
  outline: Plain | undefined;
  source: PackageState;
  inputs?: PreviewInputs;
  context?: ExplainedContext;
  secretPaths: string[];
  /** Absent until the Package and the cluster have both said what is secret. */
  secretRules?: SecretRules;
  /** Why there is no preview, if none is on its way. */
  unavailable?: string;
}

/** `namespace` is that of an existing Release, whose file may leave it to Kustomize. */
export function useSources(
  renderer: Renderer,
  document: Plain | undefined,
  cluster: string,
  namespace?: string,
): Sources {
  const outline = useStable(withValueAt(document, parametersPath, undefined));
  const source = usePackage(renderer, outline, cluster);
  const { data: inputs, error } = useApi<PreviewInputs>(apiPath`/api/clusters/${cluster}/preview-inputs`);
  const definition = source.latest?.definition;
  const context = useStable(
    useMemo(() => {
      const placed = namespace ? withValueAt(outline, ['metadata', 'namespace'], namespace) : outline;
      return inputs && contextOf(placed, inputs, definition);
    }, [outline, namespace, inputs, definition]),
  );
  const secretPaths = useStable([
    ...Object.entries(source.latest?.version.hints ?? {}).flatMap(([path, { secret, widget }]) =>
      secret || widget === 'password' ? [path] : [],
    ),
    ...(inputs?.secretPaths ?? []),
  ]);
  const isSettled = source.exact !== undefined || (source.error instanceof ApiError && source.error.status === 404);
  return {
    outline,
    source,
    inputs,
    context,
    secretPaths,
    secretRules: inputs && isSettled ? { secretPaths, schema: definition?.schema.parameters } : undefined,
    unavailable:
      error && !inputs
        ? `There is no preview, as the cluster’s settings cannot be read: ${error.message}`
        : source.isMissing
          ? 'There is no preview without the Package.'
          : undefined,
  };
}

function contextOf(
  release: Plain | undefined,
  inputs: PreviewInputs,
  definition?: PackageDefinition,
): ExplainedContext | undefined {
  try {
    return explainContext(readRelease(release), inputs.settings, definition);
  } catch (error) {
    // The preview shows the same failure, with its cause.
    if (error instanceof RenderError) return undefined;
    throw error;
  }
}
