import type { z } from 'zod';
import { StoreError, type StoreFailure } from './store.js';

/** Parses what somebody else wrote. `subject` begins the message, which never quotes the text: it may hold a token. */
export function readJson<Schema extends z.ZodType>(
  bytes: Uint8Array,
  schema: Schema,
  subject: string,
  failure: StoreFailure = 'invalid',
): z.infer<Schema> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new StoreError(failure, `${subject} is not JSON`);
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 3).map(({ path, message }) => `${path.join('.') || 'top'}: ${message}`);
  throw new StoreError(failure, `${subject} is malformed (${faults.join('; ')})`);
}
