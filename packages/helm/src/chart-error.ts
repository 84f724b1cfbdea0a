/** A chart or its values that Helm would refuse. Faults inside a template are `TemplateError`s. */
export class ChartError extends Error {
  override name = 'ChartError';
}

/** Runs one step of reading a chart, and says in any failure which file or step it was. */
export function naming<T>(place: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new ChartError(`${place}: ${error instanceof Error ? error.message : String(error)}`, { cause: error });
  }
}
