import {
  Autocomplete,
  Button,
  Checkbox,
  Group,
  NumberInput,
  Paper,
  Select,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import type { FormHint, Parameter } from '@slipway/contracts/catalog';
import type { ReactNode } from 'react';
import type { FieldsProps } from './ListingFields';

const widgets: Record<NonNullable<FormHint['widget']>, string> = {
  text: 'One line',
  textarea: 'Several lines',
  code: 'Code',
  password: 'Password',
  select: 'Drop-down',
  radio: 'Radio buttons',
  slider: 'Slider',
};

export function HintFields({
  parameters,
  draft: { hints = {} },
  onChange,
}: FieldsProps & { parameters: Parameter[] }): ReactNode {
  const paths = parameters.map(({ path }) => path);
  const groups = [...new Set(Object.values(hints).flatMap(({ group }) => group ?? []))];
  const remove = (path: string): void => {
    const rest = Object.entries(hints).filter(([other]) => other !== path);
    onChange({ hints: rest.length > 0 ? Object.fromEntries(rest) : undefined });
  };
  return (
    <Stack gap="xs">
      {Object.entries(hints).map(([path, hint]) => {
        const set = (part: FormHint): void => onChange({ hints: { ...hints, [path]: { ...hint, ...part } } });
        return (
          <Paper key={path} component="section" aria-label={`Hint for ${path}`} withBorder p="sm">
            <Group justify="space-between" wrap="nowrap" mb={4}>
              <Text size="sm" ff="monospace" fw={500} style={{ overflowWrap: 'anywhere' }}>
                {path}
                {!paths.includes(path) && (
                  <Text span size="xs" c="orange" ff="text" ml="xs">
                    not in this version
                  </Text>
                )}
              </Text>
              <Button size="compact-xs" variant="subtle" color="red" flex="none" onClick={() => remove(path)}>
                Remove
              </Button>
            </Group>
            <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs">
              <TextInput
                size="xs"
                label="Label"
                maxLength={120}
                value={hint.label ?? ''}
                onChange={(event) => set({ label: event.currentTarget.value || undefined })}
              />
              <Autocomplete
                size="xs"
                label="Group"
                maxLength={80}
                data={groups.filter((group) => group !== hint.group)}
                value={hint.group ?? ''}
                onChange={(group) => set({ group: group || undefined })}
              />
              <Select
                size="xs"
                label="Widget"
                placeholder="Automatic"
                data={Object.entries(widgets).map(([value, label]) => ({ value, label }))}
                value={hint.widget ?? null}
                onChange={(widget) => set({ widget: (widget ?? undefined) as FormHint['widget'] })}
              />
              <NumberInput
                size="xs"
                label="Order"
                allowDecimal={false}
                value={hint.order ?? ''}
                onChange={(order) => set({ order: typeof order === 'number' ? order : undefined })}
              />
            </SimpleGrid>
            <Group mt="xs">
              <Checkbox
                size="xs"
                label="Advanced"
                checked={hint.advanced ?? false}
                onChange={(event) => set({ advanced: event.currentTarget.checked })}
              />
              <Checkbox
                size="xs"
                label="Secret"
                checked={hint.secret ?? false}
                onChange={(event) => set({ secret: event.currentTarget.checked || undefined })}
              />
            </Group>
          </Paper>
        );
      })}
      <Select
        key={Object.keys(hints).length}
        aria-label="Add a hint"
        placeholder="Add a hint for a parameter…"
        searchable
        limit={100}
        data={paths.filter((path) => !Object.hasOwn(hints, path))}
        value={null}
        onChange={(path) => path && onChange({ hints: { ...hints, [path]: {} } })}
      />
    </Stack>
  );
}
