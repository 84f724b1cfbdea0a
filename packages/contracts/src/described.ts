import { z } from 'zod';

/** An object whose shape @slipway/kubocd owns. Slipway only ever sends these, so nothing validates them. */
export function described<Shape>(description: string): z.ZodType<Shape> {
  return z.looseObject({}).describe(description) as z.ZodType as z.ZodType<Shape>;
}
