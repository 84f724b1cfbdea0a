import { z } from 'zod';

/** Free text of bounded length that PostgreSQL and Git can both store. */
export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .max(maxLength)
    .refine((value) => !value.includes('\0') && !/\p{Surrogate}/u.test(value), 'must be Unicode text without NUL');
}

export const name = text(253).min(1);
