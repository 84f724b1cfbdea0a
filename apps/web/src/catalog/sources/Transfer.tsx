import { Button, FileButton } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ImportResult } from '@slipway/contracts/catalog';
import { IconDownload, IconUpload } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { api } from '../../api/client';
import { useAction } from '../use-action';
import { counted } from '../wording';

async function importCuration(file: File): Promise<ImportResult> {
  // `file.text()` would put a replacement mark for each accent of a file that is not UTF-8.
  const bytes = await file.arrayBuffer();
  let yaml: string;
  try {
    yaml = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not UTF-8 text. Save it as UTF-8.');
  }
  return api.post('/api/catalog/curation', { yaml });
}

/** Export and import of all curation. */
export function Transfer(): ReactNode {
  const reset = useRef<() => void>(null);
  const upload = useAction(async (file: File) => {
    // So that the same file can be chosen again once it is corrected.
    reset.current?.();
    const { changed, unchanged } = await importCuration(file).catch((error: Error) => {
      throw new Error(`${file.name}: ${error.message}`);
    });
    const message = `${counted(changed.length, 'change')}; ${unchanged} already as in the file.`;
    notifications.show({ color: 'green', title: 'Curation imported', message });
  });
  return (
    <>
      <Button
        component="a"
        href="/api/catalog/curation"
        download
        variant="default"
        leftSection={<IconDownload size={16} aria-hidden />}
      >
        Export curation
      </Button>
      <FileButton resetRef={reset} accept=".yaml,.yml" onChange={(file) => file && upload.mutate(file)}>
        {(props) => (
          <Button
            {...props}
            variant="default"
            loading={upload.isPending}
            leftSection={<IconUpload size={16} aria-hidden />}
          >
            Import
          </Button>
        )}
      </FileButton>
    </>
  );
}
