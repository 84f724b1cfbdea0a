const MAX_CHANGES = 256;

/** A map that never changes, whose edited copies share its entries. An edit then costs its own size, not the map's. */
export class LayeredMap<Value> {
  private merged: ReadonlyMap<string, Value> | undefined;

  constructor(
    private readonly base: ReadonlyMap<string, Value>,
    private readonly changes: ReadonlyMap<string, Value | undefined> = new Map(),
  ) {}

  get(key: string): Value | undefined {
    return (this.changes.has(key) ? this.changes : this.base).get(key);
  }

  /** An undefined value deletes its key. */
  with(changes: Iterable<[string, Value | undefined]>): LayeredMap<Value> {
    if (this.changes.size > MAX_CHANGES) return new LayeredMap(this.all(), new Map(changes));
    return new LayeredMap(this.base, new Map([...this.changes, ...changes]));
  }

  all(): ReadonlyMap<string, Value> {
    if (this.changes.size === 0) return this.base;
    if (this.merged) return this.merged;
    const merged = new Map(this.base);
    for (const [key, value] of this.changes) {
      if (value === undefined) merged.delete(key);
      else merged.set(key, value);
    }
    return (this.merged = merged);
  }

  keysThatDiffer(other: LayeredMap<Value>): string[] {
    const maps = other.base === this.base ? [other.changes, this.changes] : [other.all(), this.all()];
    return [...new Set(maps.flatMap((map) => [...map.keys()]))].filter((key) => this.get(key) !== other.get(key));
  }
}
