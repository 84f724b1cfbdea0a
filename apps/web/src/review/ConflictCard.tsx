import { Alert, Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { Conflict, Edit } from '@slipway/contracts';
import { IconGitCompare } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CodeView } from '../code/CodeView';
import { DiffView } from '../code/DiffView';
import { Panel } from '../page/Panel';

interface ConflictCardProps {
  conflict: Conflict;
  edit: Edit;
  /** Goes on from the version that is there now. */
  onRebase: () => void;
  children?: ReactNode;
}

/** Both versions of a document that changed after the edit began, and the ways forward. */
export function ConflictCard({
  conflict: { cluster, message, current },
  edit,
  onRebase,
  children,
}: ConflictCardProps): ReactNode {
  const action = edit.delete
    ? current && 'Delete it as it is now'
    : current
      ? 'Replace it with mine'
      : 'Create it again';
  return (
    <Alert
      color="orange"
      title={`Conflict on ${cluster}`}
      icon={<IconGitCompare aria-hidden />}
      styles={{ body: { minWidth: 0 } }}
    >
      <Stack gap="xs">
        <Text size="sm">
          {current && !edit.base
            ? 'This name is taken. Go back and choose another, or replace what is there.'
            : message}
        </Text>
        <SimpleGrid cols={{ base: 1, md: current && edit.manifest ? 2 : 1 }} spacing="xs">
          {current && <Version label="The current version" text={current.manifest} />}
          {edit.manifest && <Version label="Your version" text={edit.manifest} />}
        </SimpleGrid>
        {current && edit.manifest && (
          <div>
            <Text size="sm" fw={500} mb={4}>
              What replacing it would do
            </Text>
            <Panel>
              <DiffView label="From the current version to yours" before={current.manifest} after={edit.manifest} />
            </Panel>
          </div>
        )}
        <Group gap="xs">
          {children}
          {action && (
            <Button size="xs" variant="default" onClick={onRebase}>
              {action}
            </Button>
          )}
        </Group>
      </Stack>
    </Alert>
  );
}

function Version({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div style={{ minWidth: 0 }}>
      <Text size="sm" fw={500} mb={4}>
        {label}
      </Text>
      <CodeView label={label} value={text} maxHeight="16rem" />
    </div>
  );
}
