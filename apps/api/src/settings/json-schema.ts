import { z } from 'zod';
import { settingsSchema } from './schema.js';

/** For editors: what may be written in slipway.yaml. */
export function settingsJsonSchema(): object {
  return { ...z.toJSONSchema(settingsSchema, { io: 'input', target: 'draft-07' }), title: 'slipway.yaml' };
}
