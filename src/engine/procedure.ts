import type { Odds } from '../dice/odds';
import type { Answer, Choice } from './choices';
import type { Fact } from './facts';

export type Step =
  | { kind: 'choice'; choice: Choice }
  | { kind: 'roll'; count: number; sides: number; purpose?: string }
  | { kind: 'shuffle'; count: number }
  | { kind: 'odds'; odds(): Odds<unknown> }
  | { kind: 'fact'; fact: Fact };

export type Reply = Answer | number[] | { result: unknown } | undefined;

/** A rule, written as the rulebook's procedure. It does nothing unless it is called with `yield*`. */
export type Procedure<Result = void> = Generator<Step, Result, Reply>;

/** Waits for a legal answer, with every row of its form filled in. */
export function* decide(choice: Choice): Procedure<Answer> {
  return (yield { kind: 'choice', choice }) as Answer;
}

/** Players with real dice are asked for a roll that has a `purpose`, such as "Vex: Survive". The table makes any other. */
export function* rollDice(count: number, sides: number, purpose?: string): Procedure<number[]> {
  return (yield { kind: 'roll', count, sides, purpose }) as number[];
}

/**
 * A roll that states the odds of its result, so that working out a chance need not try every face. A game just makes the
 * roll. The odds skip it, so it must change no state, and results that no rule tells apart may be merged.
 */
export function* withOdds<T>(roll: Procedure<T>, odds: () => Odds<T>): Procedure<T> {
  const supposed = (yield { kind: 'odds', odds }) as { result: T } | undefined;
  return supposed ? supposed.result : yield* roll;
}

export function* shuffled<T>(items: readonly T[]): Procedure<T[]> {
  const order = (yield { kind: 'shuffle', count: items.length }) as number[];
  return order.flatMap((index) => items.slice(index, index + 1));
}

export function* establish(fact: Fact): Procedure {
  yield { kind: 'fact', fact };
}
