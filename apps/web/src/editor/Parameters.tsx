import { Alert, Button, Group, Text, Title, Tooltip } from '@mantine/core';
import type { Finding, SecretNames } from '@slipway/contracts';
import type { ExplainedContext } from '@slipway/kubocd';
import type { Path, Plain } from '@slipway/kubocd/editing';
import { useCallback, useMemo, type ReactNode } from 'react';
import { apiPath } from '../api/client';
import { useApi } from '../api/queries';
import type { ChangeParameter } from '../form/form-context';
import { parametersOf, parametersPath, withParameter } from '../form/parameters';
import { ParametersForm } from '../form/ParametersForm';
import { startsWith, type Problem } from '../form/values';
import { usesPreset, withPreset } from './release-text';
import type { ChangeText } from './use-draft';
import type { OpenPackage } from './use-package';

interface ParametersProps {
  document: Plain | undefined;
  opened: OpenPackage;
  /** Where to list the names of Secrets; absent for a cluster that Slipway knows only from Git. */
  secretsIn?: { cluster: string; namespace: string };
  secretPaths: string[];
  context?: ExplainedContext;
  findings: Finding[];
  revealed?: Path;
  onChange: ChangeText;
}

/** The Package's presets and its form, writing into the draft. */
export function Parameters({
  document,
  opened,
  secretsIn,
  secretPaths,
  context,
  findings,
  revealed,
  onChange,
}: ParametersProps): ReactNode {
  const { version, definition } = opened;
  const secrets = useApi<SecretNames>(
    apiPath`/api/clusters/${secretsIn?.cluster ?? ''}/namespaces/${secretsIn?.namespace ?? ''}/secrets`,
    {},
    { enabled: Boolean(secretsIn?.namespace) },
  );
  const change = useCallback<ChangeParameter>(
    (...edit) => onChange((text) => withParameter(text, ...edit)),
    [onChange],
  );
  const revealedParameter = useMemo(
    () => (revealed && startsWith(revealed, parametersPath) ? revealed.slice(2) : undefined),
    [revealed],
  );
  const parameters = parametersOf(document);
  if (!parameters) {
    return (
      <Alert color="blue" title="The parameters are one template">
        No form can show a template, so edit it in the Release YAML tab. The preview and the checks work as usual.
      </Alert>
    );
  }
  const inUse = version.presets.filter((preset) => usesPreset(parameters, preset));
  const problems = findings.flatMap(({ field, severity, message }): Problem[] =>
    severity !== 'info' && field.length > 2 && startsWith(field, parametersPath)
      ? [{ path: field.slice(2), severity, message }]
      : [],
  );
  return (
    <>
      <Group gap={6} mb="xs">
        <Title order={2} fz="md" mr="auto">
          Parameters
        </Title>
        {version.presets.length > 0 && (
          <Text size="xs" c="dimmed">
            Presets
          </Text>
        )}
        {version.presets.map((preset) => {
          const isOn = inUse.includes(preset);
          return (
            <Tooltip key={preset.name} label={preset.description} disabled={!preset.description}>
              <Button
                size="compact-xs"
                variant={isOn ? 'light' : 'default'}
                aria-pressed={isOn}
                onClick={() => onChange((text) => withPreset(text, inUse, isOn ? undefined : preset))}
              >
                {preset.name}
              </Button>
            </Tooltip>
          );
        })}
      </Group>
      <ParametersForm
        schema={definition.schema.parameters}
        parameters={parameters}
        hints={version.hints}
        secretPaths={secretPaths}
        contextValues={context?.values}
        secretNames={secrets.data?.items}
        findings={problems}
        revealed={revealedParameter}
        onChange={change}
      />
    </>
  );
}
