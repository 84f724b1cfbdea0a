import { Button, Group, Menu, Modal, Stack, Textarea } from '@mantine/core';
import type { VersionCuration, VersionSummary } from '@slipway/contracts/catalog';
import { IconChevronDown } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { amendCuration } from './save';
import { useAction } from '../use-action';

const verbs = { deprecated: 'Deprecate', blocked: 'Block' };
const effects = {
  deprecated: 'Whoever picks this version has to acknowledge this message.',
  blocked: 'No Release can move to this version. Those already on it keep running.',
};

export function VersionMenu({ repository, version }: { repository: string; version: VersionSummary }): ReactNode {
  const { tag, digest, state } = version;
  const [asking, setAsking] = useState<keyof typeof verbs>();
  const [message, setMessage] = useState(version.message ?? '');

  const menuButton = useRef<HTMLButtonElement>(null);
  // The menu item that opened the dialog is gone, so the dialog has nowhere to return the focus to.
  const close = (): void => {
    setAsking(undefined);
    menuButton.current?.focus();
  };

  const decide = useAction(async (decision: VersionCuration) => {
    await amendCuration(repository, (curation) => {
      const others = Object.entries(curation.versions ?? {}).map(([other, entry]): [string, VersionCuration] => [
        other,
        decision.state === 'recommended' && entry.state === 'recommended' ? { ...entry, state: 'published' } : entry,
      ]);
      return { ...curation, versions: { ...Object.fromEntries(others), [tag]: { ...decision, digest } } };
    });
    close();
  });

  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <Button
            size="compact-xs"
            variant="default"
            aria-label={`Curate ${tag}`}
            ref={menuButton}
            aria-busy={decide.isPending}
            rightSection={<IconChevronDown size={12} aria-hidden />}
          >
            Curate
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label>Mark as</Menu.Label>
          <Menu.Item disabled={state === 'recommended'} onClick={() => decide.mutate({ state: 'recommended' })}>
            Recommended
          </Menu.Item>
          <Menu.Item disabled={state === 'published'} onClick={() => decide.mutate({ state: 'published' })}>
            Published
          </Menu.Item>
          <Menu.Item onClick={() => setAsking('deprecated')}>Deprecated…</Menu.Item>
          <Menu.Item onClick={() => setAsking('blocked')}>Blocked…</Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {asking && (
        <Modal opened onClose={close} title={`${verbs[asking]} ${tag}`}>
          <Stack>
            <Textarea
              data-autofocus
              label="Message for developers"
              description={effects[asking]}
              required={asking === 'deprecated'}
              maxLength={500}
              value={message}
              onChange={({ currentTarget }) => setMessage(currentTarget.value)}
            />
            <Group justify="flex-end">
              <Button
                color={asking === 'blocked' ? 'red' : undefined}
                loading={decide.isPending}
                disabled={asking === 'deprecated' && !message.trim()}
                onClick={() => decide.mutate({ state: asking, message: message.trim() || undefined })}
              >
                {verbs[asking]}
              </Button>
            </Group>
          </Stack>
        </Modal>
      )}
    </>
  );
}
