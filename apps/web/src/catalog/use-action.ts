import { notifications } from '@mantine/notifications';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { queryClient } from '../api/query-client';

/** A write from a button or menu, which has no room for an error of its own. */
export function useAction<Input = void>(
  run: (input: Input) => Promise<unknown>,
): UseMutationResult<unknown, Error, Input> {
  return useMutation({
    mutationFn: run,
    onSuccess: () => queryClient.invalidateQueries(),
    onError: ({ message }) =>
      void notifications.show({ color: 'red', title: 'That did not work', message, autoClose: false }),
  });
}
