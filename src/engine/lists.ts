/** Splits a list into the items that belong together, in the order that each batch first appears. */
export function batchesOf<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  const batches = new Map<unknown, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const batch = batches.get(key);
    if (batch) batch.push(item);
    else batches.set(key, [item]);
  }
  return [...batches.values()];
}

/** Takes out one copy, and leaves any others. */
export function withoutOne<T>(items: readonly T[], item: T): T[] {
  const index = items.indexOf(item);
  return items.filter((_, at) => at !== index);
}

/** A key from a file may be any text, such as "constructor". */
export function lookUp<T>(table: Readonly<Record<string, T>>, key: string | undefined): T | undefined {
  return key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;
}
