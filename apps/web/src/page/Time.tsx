import type { ReactNode } from 'react';

const short = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function Time({ value }: { value: string }): ReactNode {
  return (
    <time dateTime={value} title={value} style={{ whiteSpace: 'nowrap' }}>
      {short.format(new Date(value))}
    </time>
  );
}
