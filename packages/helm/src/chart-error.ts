import { YamlError, type TextPlace } from '@slipway/gotemplate/yaml';

/** A chart or its values that Helm would refuse. Faults inside a template are `TemplateError`s. */
export class ChartError extends Error {
  override name = 'ChartError';

  /** Where YAML could not be read. The line may be rendered text, and so may hold a secret. */
  get place(): TextPlace | undefined {
    return this.cause instanceof YamlError || this.cause instanceof ChartError ? this.cause.place : undefined;
  }
}

/** Runs one step of reading a chart, and says in any failure which file or step it was. */
export function naming<T>(subject: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw new ChartError(`${subject}: ${error instanceof Error ? error.message : String(error)}`, { cause: error });
  }
}
