/** Every way that something can turn out. */
export type Odds<T> = readonly { value: T; chance: number }[];

export function certain<T>(value: T): Odds<T> {
  return [{ value, chance: 1 }];
}

export function mapped<A, B>(odds: Odds<A>, change: (value: A) => B): Odds<B> {
  return odds.map(({ value, chance }) => ({ value: change(value), chance }));
}

export function followed<A, B>(odds: Odds<A>, next: (value: A) => Odds<B>): Odds<B> {
  return odds.flatMap((first) =>
    next(first.value).map(({ value, chance }) => ({ value, chance: chance * first.chance })),
  );
}

/** Outcomes with one key become the first of them. */
export function merged<T>(odds: Odds<T>, keyOf: (value: T) => string): Odds<T> {
  if (odds.length < 2) return odds;
  const alike = new Map<string, { value: T; chance: number }>();
  for (const { value, chance } of odds) {
    const key = keyOf(value);
    const known = alike.get(key);
    if (known) known.chance += chance;
    else alike.set(key, { value, chance });
  }
  return [...alike.values()];
}
