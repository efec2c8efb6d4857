/** Remembers what is derived from an object that never changes, for as long as that object is kept. */
export function derivedFrom<Source extends object, T>(work: (source: Source) => T): (source: Source) => T {
  const remembered = new WeakMap<Source, T>();
  return (source) => {
    const known = remembered.get(source);
    if (known !== undefined) return known;
    const result = work(source);
    remembered.set(source, result);
    return result;
  };
}

/** An answer outlasts at least this many newer ones, and at most twice as many. */
const GENERATION = 24;

/**
 * The same for only the objects that were asked about lately. It is for states and their parts: the log and undo keep
 * every one of those, and would keep every answer with them.
 */
export function latelyDerivedFrom<Source extends object, T>(work: (source: Source) => T): (source: Source) => T {
  let newer = new WeakMap<Source, T>();
  let older = new WeakMap<Source, T>();
  let count = 0;
  return (source) => {
    const known = newer.get(source);
    if (known !== undefined) return known;
    const result = older.get(source) ?? work(source);
    if (count++ % GENERATION === 0) [older, newer] = [newer, new WeakMap()];
    newer.set(source, result);
    return result;
  };
}

/** A map's entry, made when it is first asked for. */
export function entryOf<Key, T>(map: Map<Key, T>, key: Key, make: () => T): T {
  const known = map.get(key);
  if (known !== undefined) return known;
  const made = make();
  map.set(key, made);
  return made;
}
