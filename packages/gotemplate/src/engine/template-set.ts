import type { Value } from '../values/value.js';
import type { Run } from './run.js';
import type { ParsedTemplate, Template } from './template.js';

/** Go's `missingkey` option. */
export type MissingKey = 'default' | 'zero' | 'error';

/** Templates that can call one another by name. */
export class TemplateSet {
  readonly missingKey: MissingKey;
  private readonly templates = new Map<string, Template>();

  /** A set with a `parent` sees the parent's templates, and what is added to it leaves the parent as it is. */
  constructor(
    options: { readonly missingKey?: MissingKey } = {},
    private readonly parent?: TemplateSet,
  ) {
    this.missingKey = options.missingKey ?? 'default';
  }

  /** A later definition replaces an earlier one, unless it is empty. */
  add(parsed: ParsedTemplate): this {
    for (const template of parsed.templates) {
      if (!template.isEmpty || !this.has(template.name)) this.templates.set(template.name, template);
    }
    return this;
  }

  find(name: string): Template | undefined {
    return this.templates.get(name) ?? this.parent?.find(name);
  }

  has(name: string): boolean {
    return this.find(name) !== undefined;
  }

  /** Throws a `TemplateError`. As in Go, a missing value prints as `<no value>`. */
  execute(name: string, data: Value, run: Run): string {
    return run.execute(this, name, data);
  }
}
