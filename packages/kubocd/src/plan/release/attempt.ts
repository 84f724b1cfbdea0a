import { RenderError, type Failure } from '../../failure.js';

/** The result of a step that bad input can stop, or else what `otherwise` makes of the failure. */
export function attempt<T, U = undefined>(step: () => T, otherwise?: (failure: Failure) => U): T | U {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof RenderError)) throw error;
    return otherwise?.(error.failure) as U;
  }
}
