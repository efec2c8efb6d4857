// The corrections that a player has made to an import's guesses, kept for the next import.

import * as z from 'zod';
import type { StoreApi } from 'zustand';
import type { Corrections, Guess } from '../../forces/guesswork';
import type { AskedField } from '../../forces/missing-fields';
import { storedPreference } from '../remembering';

const MOST_KEPT = 2000;

/** A damaged entry names no reading, so our own guess stands and the rest are kept. */
const schema = z.record(z.string(), z.string().catch(''));

function storedFor(rules: string): StoreApi<Corrections> {
  return storedPreference<Corrections>(`parapet.corrections.${rules}`, schema);
}

export function recallCorrections(rules: string): Corrections {
  return storedFor(rules).getState();
}

/**
 * A guess that was set back to ours is forgotten. Those about things that this list lacks are kept.
 * A unit that has any stat from the player keeps them all, since the rest were seen and left.
 */
export function rememberCorrections(rules: string, guesses: readonly Guess[], asked: readonly AskedField[] = []): void {
  const others = Object.entries(recallCorrections(rules)).filter(([key]) => !guesses.some((each) => each.key === key));
  const made = guesses.filter(({ picked, guessed, isPassing }) => picked !== guessed && !isPassing);
  const given = asked.filter(({ subject }) => asked.some((each) => each.subject === subject && each.isAnswered));
  const all = [
    ...others,
    ...made.map(({ key, picked }) => [key, picked]),
    ...given.map(({ key, text }) => [key, text]),
  ];
  storedFor(rules).setState(Object.fromEntries(all.slice(-MOST_KEPT)), true);
}
