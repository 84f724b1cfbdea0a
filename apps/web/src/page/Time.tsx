import type { ReactNode } from 'react';

const short = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const exact = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'long' });

/** `isExact` adds the seconds and the time zone, for what serves as evidence. */
export function Time({ value, isExact }: { value: string; isExact?: boolean }): ReactNode {
  return (
    <time dateTime={value} title={value} style={{ whiteSpace: 'nowrap' }}>
      {(isExact ? exact : short).format(new Date(value))}
    </time>
  );
}
