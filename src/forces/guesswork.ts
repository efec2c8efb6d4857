// The record of an import: each guess, each change that had to be made, and all that no rule stands for.

import { uniq } from 'es-toolkit';
import type { Rule } from '../engine/rule-set';
import { LONGEST_NOTE, MOST_NOTES } from '../engine/schemas';
import { MissingFields } from './missing-fields';
import { cut, type Entry, keyOf, numberIn } from './roster';

export interface Reading {
  id: string;
  /** An id that stored corrections may still know it by. */
  formerId?: string;
  label: string;
  /** The heading that it is listed under. */
  group?: string;
  /** Its figures or its rule. */
  detail?: string;
}

/** The reading that keeps something on the card, with no effect. */
export const NOT_ENFORCED: Reading = { id: 'none', label: 'Not enforced' };

export function ruleReadings(rules: readonly Rule[], group?: string): Reading[] {
  return rules.map(({ id, name, text }) => ({ id, label: name, detail: text, group }));
}

export interface GuessTopic {
  /** The heading that it is listed under. Remembered corrections are filed by it, so it stays. */
  topic: string;
  /** What the file says. */
  subject: string;
  readings: readonly Reading[];
  guessed: string;
  /** It holds for this list alone, so a correction is not remembered. */
  isPassing?: boolean;
}

export interface Guess extends GuessTopic {
  key: string;
  picked: string;
  /** The names of those that it concerns. */
  models: string[];
}

/** The reading that the player picked, by the guess's key. */
export type Corrections = Readonly<Record<string, string>>;

export interface NumberLimits {
  least: number;
  most: number;
  /** Stands in for text that is no number. */
  otherwise: number;
}

export class Guesswork {
  readonly guesses = new Map<string, Guess>();
  readonly warnings = new Set<string>();
  /** Each thing that is not enforced, and who has it. */
  readonly unenforced = new Map<string, Set<string>>();

  readonly missing: MissingFields;

  constructor(private readonly corrections: Corrections) {
    this.missing = new MissingFields(corrections);
  }

  /** One subject gets one answer, however many models have it. */
  pick(model: string, question: GuessTopic): string {
    const key = `${question.topic}:${keyOf(question.subject)}`;
    const wanted = this.corrections[key];
    const corrected = question.readings.find(({ id, formerId = id }) => id === wanted || formerId === wanted);
    const picked = corrected?.id ?? question.guessed;
    const guess = this.guesses.get(key) ?? { ...question, key, picked, models: [] };
    if (!guess.models.includes(model)) guess.models.push(model);
    this.guesses.set(key, guess);
    return guess.picked;
  }

  warn(text: string): void {
    this.warnings.add(text);
  }

  /** A whole number within bounds. `what` names it: "Ash's WS". */
  number(what: string, text: string | undefined, { least, most, otherwise }: NumberLimits): number {
    const given = numberIn(text ?? '');
    const taken = Math.min(most, Math.max(least, Math.round(given ?? otherwise)));
    if (taken !== given) this.warn(`${what} is ${text ? `"${cut(text, 20)}"` : 'missing'}, and is taken as ${taken}.`);
    return taken;
  }

  cost({ name, cost }: Entry, most: number): number {
    return this.number(`${name}’s cost`, String(cost), { least: 0, most, otherwise: 0 });
  }

  warnOfExtraWeapons(model: string, most: number): void {
    this.warn(`${model} has more than ${most} weapons. The rest are only noted on the card.`);
  }

  name(text: string, longest: number): string {
    if (text.length > longest) this.warn(`The name "${cut(text, 120)}" is cut to ${longest} characters.`);
    return cut(text, longest);
  }

  /** Lists what a model has that no rule stands for, and gives the notes for its card. */
  notes(model: string, things: readonly string[]): string[] {
    const all = uniq(things).filter((thing) => thing !== '');
    for (const thing of all) this.unenforced.set(thing, (this.unenforced.get(thing) ?? new Set()).add(model));
    if (all.length > MOST_NOTES)
      this.warn(`A card holds ${MOST_NOTES} notes, so ${model} loses: ${all.slice(MOST_NOTES).join(', ')}.`);
    if (all.some((thing) => thing.length > LONGEST_NOTE))
      this.warn(`A note on ${model} is cut to ${LONGEST_NOTE} characters.`);
    return all.slice(0, MOST_NOTES).map((thing) => cut(thing, LONGEST_NOTE));
  }
}

/** The result of the first pattern that a name fits. */
export function firstMatch<T>(patterns: readonly (readonly [RegExp, T])[], name: string): T | undefined {
  return patterns.find(([pattern]) => pattern.test(name))?.[1];
}
