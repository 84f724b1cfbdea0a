import { Alert, Button, Group, Modal, Paper, Stack, Text, TextInput } from '@mantine/core';
import { useFocusReturn } from '@mantine/hooks';
import type { CurationView, Preset } from '@slipway/contracts/catalog';
import { writeDocument, type Plain } from '@slipway/kubocd/editing';
import { useState, type ReactNode } from 'react';
import { readValues, ValuesInput } from '../../day-two/ValuesInput';
import { Section } from '../../page/Section';
import classes from './Curation.module.css';
import type { FieldsProps } from './ListingFields';

interface PresetFieldsProps extends FieldsProps {
  misfits: CurationView['presetMisfits'];
}

function summaryOf({ parameters }: Preset): string {
  return Object.entries(parameters)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(', ');
}

export function PresetFields({ draft: { presets = [] }, misfits, onChange }: PresetFieldsProps): ReactNode {
  const [editing, setEditing] = useState<number>();
  useFocusReturn({ opened: editing !== undefined });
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
            <div className={classes.preset}>
              <Text fw={500}>{preset.name}</Text>
              <Text size="sm" c="dimmed" lineClamp={2}>
                {preset.description ?? summaryOf(preset)}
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
      onDone({ name: name.trim(), description: description || undefined, parameters: readValues(text) });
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
        <ValuesInput
          label="Preset parameters"
          description="YAML, such as replicas: 3. The Parameters tab lists them."
          value={text}
          onChange={setText}
        />
        {fault && <Alert color="red">{fault}</Alert>}
        <Button ml="auto" disabled={!name.trim()} onClick={finish}>
          Done
        </Button>
      </Stack>
    </Modal>
  );
}
