import { Text } from '@mantine/core';
import { writeDocument, type Plain } from '@slipway/kubocd/editing';
import type { ReactNode } from 'react';
import { Mono } from '../page/text';

/** A value as YAML, so that the text "80" and the number 80 look different. */
export function Value({ value }: { value: unknown }): ReactNode {
  if (value === undefined) {
    return (
      <Text span inherit c="dimmed">
        not set
      </Text>
    );
  }
  return (
    <div style={{ whiteSpace: 'pre-wrap' }}>
      <Mono>{writeDocument(value as Plain).trimEnd()}</Mono>
    </div>
  );
}
