import { Button, Group, Radio, Stack, Text, Textarea } from '@mantine/core';
import type { Plan, Route } from '@slipway/contracts';
import { useState, type ReactNode } from 'react';
import { useClusters } from '../clusters/queries';
import { routesOffered, routeWords } from './routes-offered';

interface DeliveryFormProps {
  deliveries: Plan['deliveries'];
  /** Undefined for each cluster's own default. */
  route: Route | undefined;
  onRoute: (route: Route | undefined) => void;
  suggestedMessage: string;
  /** Why it cannot be sent yet. */
  obstacle?: string;
  isRetry: boolean;
  isDangerous: boolean;
  isSending: boolean;
  onSend: (words: { message: string; reason?: string }) => void;
  onBack?: () => void;
}

export function DeliveryForm(props: DeliveryFormProps): ReactNode {
  const { deliveries, route, onRoute, suggestedMessage, isRetry, isDangerous, isSending, onSend, onBack } = props;
  const [typedMessage, setMessage] = useState<string>();
  const [reason, setReason] = useState('');
  const message = typedMessage ?? suggestedMessage;
  const clusters = useClusters().data?.filter(({ name }) => deliveries.some(({ cluster }) => cluster === name)) ?? [];
  const offered = routesOffered(clusters);
  const hasOneDefault = new Set(clusters.map(({ delivery }) => delivery[0])).size <= 1;
  const chosen = route ?? (hasOneDefault ? deliveries[0]?.route : undefined);
  const needsReason = deliveries.some((delivery) => delivery.needsReason);
  const obstacle =
    props.obstacle ??
    (message.trim() === ''
      ? 'Write a message first.'
      : needsReason && reason.trim() === ''
        ? 'Give a reason first.'
        : undefined);
  const target = deliveries.length === 1 ? deliveries[0]?.cluster : `${deliveries.length} clusters`;
  const action = chosen ? routeWords[chosen].action : 'Deliver';

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!obstacle && !isSending) onSend({ message, reason: needsReason ? reason : undefined });
      }}
    >
      <Stack gap="sm">
        <Textarea
          label="Message"
          description="For the commit and the audit trail."
          autosize
          minRows={2}
          maxRows={8}
          maxLength={5000}
          value={message}
          onChange={({ target: { value } }) => setMessage(value)}
        />
        <Radio.Group
          label="Route"
          value={chosen ?? ''}
          onChange={(value) => onRoute(offered.find((each) => each.route === value)?.route)}
        >
          <Stack gap={8} mt={6}>
            {!hasOneDefault && (
              <Radio
                value=""
                label="Each cluster’s usual route"
                description={clusters.map(({ name, delivery }) => `${name}: ${delivery[0]}`).join(', ')}
              />
            )}
            {offered.map(({ route: each, isBreakGlass }) => (
              <Radio
                key={each}
                value={each}
                label={`${routeWords[each].name}${isBreakGlass ? ' (break-glass)' : ''}`}
                description={routeWords[each].help}
              />
            ))}
          </Stack>
        </Radio.Group>
        {needsReason && (
          <Textarea
            label="Reason for breaking the glass"
            description="This route skips the usual one. The audit trail keeps the reason."
            autosize
            minRows={2}
            maxLength={2000}
            value={reason}
            onChange={({ target: { value } }) => setReason(value)}
          />
        )}
        <Group gap="xs">
          <Button
            type="submit"
            data-wraps
            color={isDangerous ? 'red' : undefined}
            disabled={Boolean(obstacle)}
            loading={isSending}
          >
            {isRetry && 'Retry: '}
            {action} {chosen === 'pull-request' ? 'for' : 'to'} {target}
          </Button>
          {onBack && (
            <Button variant="default" disabled={isSending} onClick={onBack}>
              Back
            </Button>
          )}
        </Group>
        <Text component="output" size="sm" c="dimmed" display={obstacle ? undefined : 'none'}>
          {obstacle}
        </Text>
      </Stack>
    </form>
  );
}
