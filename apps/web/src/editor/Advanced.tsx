import { Select, Switch, TagsInput, TextInput } from '@mantine/core';
import type { PreviewInputs } from '@slipway/contracts';
import type { PackageDefinition } from '@slipway/kubocd';
import { readPath, valueAt, withValueAt, type Path, type Plain } from '@slipway/kubocd/editing';
import { memo, useId, type ReactNode } from 'react';
import formClasses from '../form/form.module.css';
import { Fold } from '../form/Fold';
import { Row } from '../form/Row';
import { YamlInput } from '../form/YamlInput';
import { textAt, withField } from './release-text';
import type { ChangeText } from './use-draft';

interface AdvancedProps {
  /** The Release without its parameters. */
  outline: Plain | undefined;
  definition?: PackageDefinition;
  inputs?: PreviewInputs;
  isPlatform: boolean;
  revealed?: Path;
  onChange: ChangeText;
}

interface Setting {
  key: string;
  label: string;
  help: string;
  input: 'text' | 'switch' | 'list' | 'strategy' | 'yaml';
  isForPlatform?: boolean;
}

// prettier-ignore
const releaseSettings: Setting[] = [
  { key: 'description', label: 'Description', input: 'text', help: 'One line, shown in lists of Releases.' },
  { key: 'targetNamespace', label: 'Target namespace', input: 'text', help: 'Where it is installed, if not in the Release’s own namespace.' },
  { key: 'createNamespace', label: 'Create the namespace', input: 'switch', help: 'Helm creates the target namespace if it is missing.' },
  { key: 'skipDefaultContext', label: 'Skip the default Contexts', input: 'switch', help: 'Only the Contexts chosen above apply.' },
  { key: 'dependencies', label: 'Dependencies', input: 'list', help: 'Roles to wait for, beside the Package’s own.' },
  { key: 'roles', label: 'Roles', input: 'list', help: 'Roles that it provides, beside the Package’s own.', isForPlatform: true },
  { key: 'protected', label: 'Protected', input: 'switch', help: 'Refuses to be uninstalled. Platform engineers set this.', isForPlatform: true },
  { key: 'suspended', label: 'Suspended', input: 'switch', help: 'KuboCD stops updating it, and withdraws its roles.' },
];

// prettier-ignore
const moduleSettings: Setting[] = [
  { key: 'timeout', label: 'Timeout', input: 'text', help: 'How long Helm may take, such as 5m.' },
  { key: 'interval', label: 'Interval', input: 'text', help: 'How often Flux reconciles it, such as 30m.' },
  { key: 'onFailureStrategy', label: 'Failure strategy', input: 'strategy', help: 'What Flux does when Helm fails.' },
  { key: 'specPatch', label: 'Spec patch', input: 'yaml', help: 'Merged into the HelmRelease’s spec.', isForPlatform: true },
];

const overridesPath = ['spec', 'moduleOverrides'];

function overridesOf(document: Plain | undefined): Plain[] {
  const overrides = valueAt(document, overridesPath);
  return Array.isArray(overrides) ? overrides : [];
}

/** An override that says nothing but its module's name is taken out. */
function withOverride(text: string, module: string, key: string, value: Plain | undefined): string {
  const overrides = overridesOf(readPath(text));
  const found = overrides.findIndex((entry) => textAt(entry, ['module']) === module);
  const entry = withValueAt(overrides[found] ?? { module }, [key], value === '' ? undefined : value) ?? {};
  const kept = Object.keys(entry).length > 1 ? [entry] : [];
  return withField(text, overridesPath, overrides.toSpliced(found < 0 ? overrides.length : found, 1, ...kept));
}

/** The rest of the Release. A field that the cluster's CRD lacks is not offered. */
export const Advanced = memo(function Advanced({
  outline,
  definition,
  inputs,
  isPlatform,
  revealed,
  onChange,
}: AdvancedProps): ReactNode {
  const has = (key: string): boolean => inputs?.releaseFields?.includes(key) ?? true;
  const strategies = [
    ...new Set(inputs?.settings.configs.flatMap(({ spec }) => spec.onFailureStrategies ?? []).map(({ name }) => name)),
  ];
  const overrides = overridesOf(outline);
  const isSet = (key: string): boolean => valueAt(outline, ['spec', key]) !== undefined;
  const keys = [...releaseSettings.map(({ key }) => key), 'moduleOverrides', 'specPatchByModule'];

  function row(setting: Setting, field: Path, set?: (text: string, value: Plain | undefined) => string): ReactNode {
    const value = valueAt(outline, field);
    const isLocked = Boolean(setting.isForPlatform) && !isPlatform;
    const fallback = setting.key === 'protected' && Boolean(definition?.protected);
    if (isLocked && value === undefined && !fallback) return null;
    if (setting.input === 'strategy' && value === undefined && strategies.length === 0) return null;
    const change = (next: Plain | undefined): void =>
      onChange((text) => (set ? set(text, next) : withField(text, field, next)));
    return (
      <SettingRow key={setting.key} {...{ setting, field, value, fallback, strategies, isLocked }} onChange={change} />
    );
  }

  return (
    <Fold
      title="Advanced"
      note={keys.filter(isSet).join(', ')}
      isOpenAtFirst={false}
      opensFor={keys.includes(String(revealed?.[1])) && revealed}
    >
      <div className={formClasses.rows}>
        {releaseSettings.filter(({ key }) => has(key)).map((setting) => row(setting, ['spec', setting.key]))}
        {definition?.modules.map(({ name }) => {
          const index = overrides.findIndex((entry) => textAt(entry, ['module']) === name);
          const usesOlderPatch =
            !has('moduleOverrides') || valueAt(outline, ['spec', 'specPatchByModule', name]) !== undefined;
          const rows = moduleSettings.map((setting) => {
            if (setting.key === 'specPatch' && usesOlderPatch) return row(setting, ['spec', 'specPatchByModule', name]);
            return (
              has('moduleOverrides') &&
              row(setting, [...overridesPath, index, setting.key], (text, value) =>
                withOverride(text, name, setting.key, value),
              )
            );
          });
          return (
            rows.some(Boolean) && (
              <Fold
                key={name}
                title={name === 'noname' ? 'Helm release' : `Module ${name}`}
                isSet={index >= 0}
                isOpenAtFirst={definition.modules.length === 1 || index >= 0}
              >
                <div className={formClasses.rows}>{rows}</div>
              </Fold>
            )
          );
        })}
      </div>
    </Fold>
  );
});

interface SettingRowProps {
  setting: Setting;
  field: Path;
  value: Plain | undefined;
  /** What a switch means while the Release does not set it. */
  fallback: boolean;
  strategies: string[];
  isLocked: boolean;
  onChange: (value: Plain | undefined) => void;
}

function SettingRow({
  setting: { label, help, input },
  field,
  value,
  fallback,
  strategies,
  isLocked,
  onChange,
}: SettingRowProps): ReactNode {
  const id = useId();
  const shared = { id, size: 'xs', disabled: isLocked } as const;
  const text = textAt(value, []);
  return (
    <Row
      id={id}
      field={field}
      label={label}
      help={help}
      isSet={value !== undefined}
      layout={input === 'yaml' ? 'below' : 'beside'}
    >
      {input === 'text' && (
        <TextInput {...shared} autoComplete="off" value={text} onChange={({ target }) => onChange(target.value)} />
      )}
      {input === 'switch' && (
        <Switch
          {...shared}
          size="sm"
          mt={5}
          checked={(value ?? fallback) === true}
          onChange={({ target: { checked } }) => onChange(checked === fallback ? undefined : checked)}
        />
      )}
      {input === 'list' && (
        <TagsInput
          {...shared}
          placeholder="Type one, then Enter"
          value={Array.isArray(value) ? value.map((item) => textAt(item, [])) : []}
          onChange={onChange}
        />
      )}
      {input === 'strategy' && (
        <Select
          {...shared}
          clearable
          placeholder="The default"
          data={[...new Set([...strategies, text])].filter(Boolean)}
          value={text || null}
          onChange={(next) => onChange(next ?? undefined)}
        />
      )}
      {input === 'yaml' && <YamlInput label={label} value={value} onChange={isLocked ? undefined : onChange} />}
    </Row>
  );
}
