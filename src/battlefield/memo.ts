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

/** A map's entry, made when it is first asked for. */
export function entryOf<Key, T>(map: Map<Key, T>, key: Key, make: () => T): T {
  const known = map.get(key);
  if (known !== undefined) return known;
  const made = make();
  map.set(key, made);
  return made;
}
