import { ActionIcon, CopyButton, Group, Tooltip } from '@mantine/core';
import { IconCheck, IconCopy, IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { download } from './download';

/** Buttons that copy and download a text. */
export function TextActions({ text, fileName }: { text: string; fileName: string }): ReactNode {
  return (
    <Group gap={2} wrap="nowrap">
      <CopyButton value={text}>
        {({ copied, copy }) => (
          <Tooltip label={copied ? 'Copied' : 'Copy'}>
            <ActionIcon variant="subtle" color="gray" aria-label={`Copy ${fileName}`} onClick={copy}>
              {copied ? <IconCheck size={16} aria-hidden /> : <IconCopy size={16} aria-hidden />}
            </ActionIcon>
          </Tooltip>
        )}
      </CopyButton>
      <Tooltip label="Download">
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={`Download ${fileName}`}
          onClick={() => download(fileName, text)}
        >
          <IconDownload size={16} aria-hidden />
        </ActionIcon>
      </Tooltip>
    </Group>
  );
}
