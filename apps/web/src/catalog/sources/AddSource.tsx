import { Alert, Button, Checkbox, Group, Modal, Radio, Stack, TextInput } from '@mantine/core';
import type { ConnectionTest, NewSource } from '@slipway/contracts/catalog';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { queryClient } from '../../api/query-client';
import { ErrorState } from '../../page/states';

export function AddSource({ address, onClose }: { address: string; onClose: () => void }): ReactNode {
  const [source, setSource] = useState<NewSource>({ kind: 'repository', address, review: false });
  const test = useMutation({ mutationFn: () => api.post<ConnectionTest>('/api/catalog/sources/test', source) });
  const add = useMutation({
    mutationFn: () => api.post('/api/catalog/sources', source),
    onSuccess: () => queryClient.invalidateQueries().then(onClose),
  });
  const change = (part: Partial<NewSource>): void => {
    setSource({ ...source, ...part });
    test.reset();
    add.reset();
  };
  const error = add.error ?? test.error;

  return (
    <Modal opened onClose={onClose} title="Add a source" size="lg">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate();
        }}
      >
        <Stack>
          <TextInput
            data-autofocus
            required
            label="Address"
            description="Credentials, a private CA, a proxy and private addresses are set under “registries” in slipway.yaml."
            placeholder="registry.example.com/packages/redis"
            value={source.address}
            onChange={({ currentTarget }) => change({ address: currentTarget.value.trim().replace(/^oci:\/\//, '') })}
          />
          <Radio.Group
            label="Index"
            value={source.kind}
            onChange={(kind) => change({ kind: kind as NewSource['kind'] })}
          >
            <Stack gap="xs" mt={6}>
              <Radio value="repository" label="This one repository" />
              <Radio
                value="prefix"
                label="Every repository below it"
                description="The registry must let Slipway list them."
              />
            </Stack>
          </Radio.Group>
          <Checkbox
            label="New Packages and versions wait for review"
            checked={source.review}
            onChange={({ currentTarget }) => change({ review: currentTarget.checked })}
          />
          {test.data && (
            <Alert color={test.data.ok ? 'green' : 'red'} title={test.data.ok ? 'Connected' : 'The test failed'}>
              <div style={{ overflowWrap: 'anywhere' }}>{test.data.message}</div>
            </Alert>
          )}
          {error && <ErrorState error={error} />}
          <Group justify="flex-end">
            <Button variant="default" disabled={!source.address} loading={test.isPending} onClick={() => test.mutate()}>
              Test connection
            </Button>
            <Button type="submit" loading={add.isPending}>
              Add and scan
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
