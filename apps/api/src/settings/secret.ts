import { readTextFile } from '@slipway/artifact/text-file';
import { z } from 'zod';
import { pathSchema } from './path.js';

/** A credential, named by environment variable or file so that slipway.yaml itself holds none. Parses to its value. */
export const secretSchema = z
  .union([z.strictObject({ env: z.string().min(1) }), z.strictObject({ file: pathSchema })], {
    error: 'give it as { env: VARIABLE } or { file: PATH }, not in clear',
  })
  .transform((source, context): string => {
    try {
      const value = ('env' in source ? process.env[source.env] : readTextFile(source.file))?.trim();
      if (value) return value;
      context.addIssue('env' in source ? `the variable ${source.env} is not set` : `${source.file} is empty`);
    } catch (error) {
      context.addIssue((error as Error).message);
    }
    return z.NEVER;
  });
