// Exact odds: every way that something can turn out, each with its chance.
import { range, sumBy } from 'es-toolkit';

export interface Outcome<T> {
  value: T;
  chance: number;
}

export type Odds<T> = readonly Outcome<T>[];

export function certain<T>(value: T): Odds<T> {
  return [{ value, chance: 1 }];
}

/** Each of these is as likely as the next. */
export function evenly<T>(values: readonly T[]): Odds<T> {
  return values.map((value) => ({ value, chance: 1 / values.length }));
}

/** The faces of one die. */
export function oneDie(sides: number): Odds<number> {
  return evenly(range(1, sides + 1));
}

/** True by this chance, and otherwise false. What cannot happen is left out. */
export function happens(chance: number): Odds<boolean> {
  const both = [
    { value: true, chance },
    { value: false, chance: 1 - chance },
  ];
  return both.filter((outcome) => outcome.chance > 0);
}

export function mapped<A, B>(odds: Odds<A>, change: (value: A) => B): Odds<B> {
  return odds.map(({ value, chance }) => ({ value: change(value), chance }));
}

/** One thing, and then another that depends on how it turned out. */
export function followed<A, B>(odds: Odds<A>, next: (value: A) => Odds<B>): Odds<B> {
  return odds.flatMap((first) =>
    next(first.value).map(({ value, chance }) => ({ value, chance: chance * first.chance })),
  );
}

/** Outcomes with one key become the first of them. */
export function merged<T>(odds: Odds<T>, keyOf: (value: T) => unknown = (value) => value): Odds<T> {
  if (odds.length < 2) return odds;
  const alike = new Map<unknown, Outcome<T>>();
  for (const { value, chance } of odds) {
    const key = keyOf(value);
    const known = alike.get(key);
    if (known) known.chance += chance;
    else alike.set(key, { value, chance });
  }
  return [...alike.values()];
}

/** The total of two independent numbers. */
export function added(first: Odds<number>, second: Odds<number>): Odds<number> {
  return merged(followed(first, (a) => mapped(second, (b) => a + b)));
}

export function meanOf<T>(odds: Odds<T>, numberOf: (value: T) => number): number {
  return sumBy(odds, ({ value, chance }) => chance * numberOf(value));
}

export function chanceThat<T>(odds: Odds<T>, event: (value: T) => boolean): number {
  return meanOf(odds, (value) => Number(event(value)));
}
