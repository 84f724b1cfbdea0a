import { Alert, Button, Group, Modal, Paper, Stack, Text, TextInput } from '@mantine/core';
import type { CurationView, Preset } from '@slipway/contracts/catalog';
import { isPlainMap, readPath, writeDocument, type Plain } from '@slipway/kubocd/editing';
import { useState, type ReactNode } from 'react';
import { CodeView } from '../../code/CodeView';
import { Section } from '../../page/Section';
import type { FieldsProps } from './ListingFields';

interface PresetFieldsProps extends FieldsProps {
  misfits: CurationView['presetMisfits'];
}

export function PresetFields({ draft: { presets = [] }, misfits, onChange }: PresetFieldsProps): ReactNode {
  const [editing, setEditing] = useState<number>();
  const replace = (index: number, ...replacement: Preset[]): void => {
    const changed = presets.toSpliced(index, 1, ...replacement);
    onChange({ presets: changed.length > 0 ? changed : undefined });
    setEditing(undefined);
  };
  return (
    <Section
      title="Presets"
      description="Starting points in the form, such as “small” or “highly available”. Each version offers those that it accepts."
      actions={
        <Button size="xs" variant="default" onClick={() => setEditing(presets.length)}>
          Add preset
        </Button>
      }
    >
      {presets.map((preset, index) => (
        <Paper key={index} withBorder p="sm">
          <Group justify="space-between" gap="xs">
            <div>
              <Text fw={500}>{preset.name}</Text>
              <Text size="sm" c="dimmed">
                {preset.description ?? Object.keys(preset.parameters).join(', ')}
              </Text>
            </div>
            <Group gap={6}>
              <Button
                size="compact-xs"
                variant="default"
                aria-label={`Edit ${preset.name}`}
                onClick={() => setEditing(index)}
              >
                Edit
              </Button>
              <Button
                size="compact-xs"
                variant="subtle"
                color="red"
                aria-label={`Remove ${preset.name}`}
                onClick={() => replace(index)}
              >
                Remove
              </Button>
            </Group>
          </Group>
          {misfits
            .filter((misfit) => misfit.preset === preset.name)
            .map(({ tags, reason }) => (
              <Text key={reason} size="xs" c="orange" mt={4} lineClamp={2}>
                {reason}, so it is not offered on {tags.join(', ')}
              </Text>
            ))}
        </Paper>
      ))}
      {editing !== undefined && (
        <PresetDialog
          preset={presets[editing]}
          onDone={(preset) => replace(editing, preset)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}

interface PresetDialogProps {
  preset?: Preset;
  onDone: (preset: Preset) => void;
  onClose: () => void;
}

function PresetDialog({ preset, onDone, onClose }: PresetDialogProps): ReactNode {
  const [name, setName] = useState(preset?.name ?? '');
  const [description, setDescription] = useState(preset?.description ?? '');
  const [text, setText] = useState(preset ? writeDocument(preset.parameters as Plain) : '');
  const [fault, setFault] = useState<string>();
  const finish = (): void => {
    try {
      const parameters = readPath(text);
      if (!isPlainMap(parameters)) throw new Error('Write the parameters as a map, such as “replicas: 3”.');
      onDone({ name: name.trim(), description: description || undefined, parameters });
    } catch (error) {
      setFault((error as Error).message);
    }
  };
  return (
    <Modal
      opened
      onClose={onClose}
      closeOnClickOutside={false}
      title={preset ? `Edit ${preset.name}` : 'Add a preset'}
      size="lg"
    >
      <Stack>
        <TextInput
          data-autofocus
          required
          label="Name"
          maxLength={60}
          value={name}
          onChange={(event) => setName(event.currentTarget.value)}
        />
        <TextInput
          label="Description"
          maxLength={300}
          value={description}
          onChange={(event) => setDescription(event.currentTarget.value)}
        />
        <div>
          <Text size="sm" fw={500} mb={4}>
            Parameters, as YAML
          </Text>
          <Paper withBorder style={{ overflow: 'hidden' }}>
            <CodeView label="Preset parameters" value={text} onChange={setText} />
          </Paper>
        </div>
        {fault && <Alert color="red">{fault}</Alert>}
        <Button ml="auto" disabled={!name.trim()} onClick={finish}>
          Done
        </Button>
      </Stack>
    </Modal>
  );
}
