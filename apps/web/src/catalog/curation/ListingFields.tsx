import {
  Button,
  FileButton,
  Group,
  Input,
  Paper,
  Radio,
  SimpleGrid,
  Stack,
  TagsInput,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { Curation, CurationView, PackageDetail } from '@slipway/contracts/catalog';
import type { ReactNode } from 'react';
import { api, queryString } from '../../api/client';
import { PackageIcon } from '../PackageIcon';
import { useAction } from '../use-action';

export interface FieldsProps {
  draft: Curation;
  onChange: (part: Partial<Curation>) => void;
}

interface ListingProps extends FieldsProps {
  item: PackageDetail;
  fromChart: CurationView['fromChart'];
}

export function ListingFields({ item, fromChart, draft, onChange }: ListingProps): ReactNode {
  const text = (key: 'displayName' | 'category' | 'owner', label: string, maxLength: number): ReactNode => (
    <TextInput
      label={label}
      maxLength={maxLength}
      placeholder={fromChart[key]}
      value={draft[key] ?? ''}
      onChange={({ currentTarget }) => onChange({ [key]: currentTarget.value || undefined })}
    />
  );
  return (
    <Paper withBorder p="md">
      <Stack>
        <Radio.Group
          label="Visibility"
          value={draft.visibility ?? item.visibility}
          onChange={(visibility) => onChange({ visibility: visibility as Curation['visibility'] })}
        >
          <Group mt={6} gap="xl">
            <Radio value="published" label="Published" description="Developers can find and deploy it" />
            <Radio value="hidden" label="Hidden" description="Its Releases stay, but developers start no new one" />
          </Group>
        </Radio.Group>
        <SimpleGrid cols={{ base: 1, sm: 3 }}>
          {text('displayName', 'Display name', 80)}
          {text('category', 'Category', 60)}
          {text('owner', 'Owner', 120)}
        </SimpleGrid>
        <TagsInput
          label="Tags"
          maxTags={30}
          value={draft.tags ?? fromChart.tags}
          onChange={(tags) => onChange({ tags })}
        />
        <IconField item={item} fromChart={fromChart} draft={draft} onChange={onChange} />
        <Textarea
          label="Notes"
          description="Markdown, shown on the Overview. Images and HTML are left out."
          rows={6}
          resize="vertical"
          styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
          value={draft.notes ?? fromChart.notes}
          onChange={({ currentTarget: { value } }) =>
            onChange({ notes: value === fromChart.notes ? undefined : value })
          }
        />
      </Stack>
    </Paper>
  );
}

function IconField({ item, fromChart, draft, onChange }: ListingProps): ReactNode {
  const fetchIcon = useAction(async () =>
    onChange(
      await api.post<{ icon: string }>(`/api/package/chart-icon${queryString({ repository: item.repository })}`),
    ),
  );
  const upload = (file: File | null): void => {
    const reader = new FileReader();
    reader.addEventListener('load', () => onChange({ icon: reader.result as string }));
    if (file) reader.readAsDataURL(file);
  };
  return (
    <Input.Wrapper
      label="Icon"
      labelElement="div"
      description="PNG, JPEG, WebP, GIF or SVG, up to 128 KiB. Slipway serves it itself."
    >
      <Group gap="xs" mt={6}>
        <PackageIcon
          name={draft.displayName ?? item.displayName}
          url={draft.icon ?? fromChart.icon ?? null}
          size={36}
        />
        <FileButton accept="image/png,image/jpeg,image/webp,image/gif,image/svg+xml" onChange={upload}>
          {(props) => (
            <Button {...props} size="xs" variant="default">
              Upload
            </Button>
          )}
        </FileButton>
        {fromChart.iconAddress && (
          <Button size="xs" variant="default" loading={fetchIcon.isPending} onClick={() => fetchIcon.mutate()}>
            Fetch the chart's icon from {URL.parse(fromChart.iconAddress)?.host}
          </Button>
        )}
        {draft.icon && (
          <Button size="xs" variant="subtle" onClick={() => onChange({ icon: undefined })}>
            Reset
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}
