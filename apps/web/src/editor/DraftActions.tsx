import { Button, FileButton, Modal, Text, TextInput, Group, CopyButton } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { IconArrowBackUp, IconDownload, IconFileImport, IconLink } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { releaseIn } from './release-text';

interface DraftActionsProps {
  /** The Release being edited, which a file must hold too. */
  fixedName?: string;
  onUndo?: () => void;
  onReplace: (text: string) => void;
  onDownload: () => void;
  /** Absent until it is known what must be left out. */
  makeLink?: () => string;
}

/** No cluster stores a larger object. */
const maxFileBytes = 1_500_000;

/** Undo, and the ways in which a draft enters and leaves the page: a file, the clipboard and a link. */
export function DraftActions({ fixedName, onUndo, onReplace, onDownload, makeLink }: DraftActionsProps): ReactNode {
  const [link, setLink] = useState<string>();
  const resetFile = useRef<() => void>(null);

  async function take(source: Blob, name: string): Promise<void> {
    try {
      if (source.size > maxFileBytes) throw new Error('It is larger than 1.5 MB, which no Release can be.');
      onReplace(releaseIn(await source.text(), fixedName));
      notifications.show({ title: `Opened ${name}`, message: 'Undo brings your earlier draft back.' });
    } catch (error) {
      notifications.show({
        color: 'red',
        autoClose: false,
        title: `Cannot open ${name}`,
        message: (error as Error).message,
      });
    }
    resetFile.current?.();
  }

  useWindowEvent('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  useWindowEvent('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void take(file, file.name);
  });
  useWindowEvent('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text') ?? '';
    const isInField = target instanceof Element && target.closest('input, textarea, [contenteditable]');
    if (!isInField && text.includes('kind')) void take(new Blob([text]), 'the pasted text');
  });

  const shared = { size: 'xs', variant: 'default', px: 10 } as const;
  return (
    <>
      <Button {...shared} leftSection={<IconArrowBackUp size={14} aria-hidden />} disabled={!onUndo} onClick={onUndo}>
        Undo
      </Button>
      <FileButton
        resetRef={resetFile}
        accept=".yaml,.yml,.json"
        inputProps={{ 'aria-label': 'Release file' }}
        onChange={(file) => file && void take(file, file.name)}
      >
        {(button) => (
          <Button
            {...shared}
            {...button}
            title="You can also drop a file on the page, or paste it"
            leftSection={<IconFileImport size={14} aria-hidden />}
          >
            Open
          </Button>
        )}
      </FileButton>
      <Button {...shared} leftSection={<IconDownload size={14} aria-hidden />} onClick={onDownload}>
        Download
      </Button>
      <Button
        {...shared}
        leftSection={<IconLink size={14} aria-hidden />}
        disabled={!makeLink}
        onClick={() => setLink(makeLink?.())}
      >
        Share
      </Button>
      <Modal opened={link !== undefined} onClose={() => setLink(undefined)} title="Share this draft" size="lg">
        <Text size="sm" c="dimmed" mb="xs">
          The link holds the draft as it is now, without its secrets. Whoever opens it needs their own sign-in.
        </Text>
        <Group gap="xs" wrap="nowrap">
          <TextInput
            data-autofocus
            flex={1}
            readOnly
            aria-label="Link to the draft"
            value={link ?? ''}
            onFocus={({ target }) => target.select()}
          />
          <CopyButton value={link ?? ''}>
            {({ copied, copy }) => <Button onClick={copy}>{copied ? 'Copied' : 'Copy'}</Button>}
          </CopyButton>
        </Group>
      </Modal>
    </>
  );
}
