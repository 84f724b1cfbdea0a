import { sameValue, type Plain } from '@slipway/kubocd/editing';
import { useState } from 'react';

/** The same object for as long as the value is equal, so that what depends on it rests while a parameter is typed. */
export function useStable<Value extends Plain | undefined>(value: Value): Value {
  const [kept, keep] = useState(value);
  if (sameValue(kept, value)) return kept;
  keep(value);
  return value;
}
