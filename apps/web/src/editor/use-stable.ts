import { deepEquals } from '@rjsf/utils';
import { useState } from 'react';

/** The same object for as long as the value is equal, so that what depends on it rests while something else is typed. */
export function useStable<Value>(value: Value): Value {
  const [kept, keep] = useState(value);
  if (deepEquals(kept, value)) return kept;
  keep(value);
  return value;
}
