// What an answer is expected to bring about, and the arithmetic that every strategy does with it.
import { sumBy } from 'es-toolkit';
import type { Point } from '../../battlefield/geometry/grid';

export interface Gain {
  /** Below 0 for a cost or a risk. */
  worth: number;
  /** As a hint says it, after "It": "opens the way to the casket". */
  reason: string;
}

/** The share of a combatant's worth that it can expect to lose, friend or enemy. */
export interface Loss {
  model: string;
  share: number;
  reason?: string;
}

/** What an answer is expected to bring about. An empty one is worth 0, as doing nothing is. */
export interface Evaluation {
  losses?: Loss[];
  /** Where combatants end. Each is scored against where it stands now. */
  moves?: { model: string; at: Point }[];
  /** How many of its best attacks from there each mover can still make at once. Aiming is a move of no length. */
  attacksLeft?: number;
  gains?: Gain[];
}

export function gaining(worth: number, reason: string): Evaluation {
  return { gains: [{ worth, reason }] };
}

export function withGains(evaluation: Evaluation, ...gains: Gain[]): Evaluation {
  return { ...evaluation, gains: [...(evaluation.gains ?? []), ...gains] };
}

export function scaled(losses: readonly Loss[], by: number): Loss[] {
  return losses.map((loss) => ({ ...loss, share: loss.share * by }));
}

export function totalWorth(gains: readonly Gain[]): number {
  return sumBy(gains, ({ worth }) => worth);
}

/** The chance of at least one of some independent events. It also adds up shares that each take from what is left. */
export function chanceOfAny<T>(events: readonly T[], chanceOf: (event: T) => number): number {
  let none = 1;
  for (const event of events) none *= 1 - chanceOf(event);
  return 1 - none;
}

/** Unlike `maxBy`, it keeps the earlier of two that differ only by rounding. */
export function bestOf<T>(items: readonly T[], worthOf: (item: T) => number): T | undefined {
  let [best, most]: [T | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
  for (const item of items) {
    const worth = worthOf(item);
    if (worth > most + 1e-9) [best, most] = [item, worth];
  }
  return best;
}
