// From a roster and the player's corrections to a force, with an account of all that was guessed or set aside.

import { uniq } from 'es-toolkit';
import type { AnyForce } from '../../engine/rule-set';
import { headingOf, LONGEST_DESCRIPTION } from '../../forces/force-file';
import { type Corrections, type Guess, type GuessTopic, Guesswork, NOT_ENFORCED } from '../../forces/guesswork';
import type { AskedField } from '../../forces/missing-fields';
import { type ArmyList, cut, type Entry, type Roster } from '../../forces/roster';
import { checked, Refusal } from '../refusal';
import { type ForceWork, LONGEST_NAMES } from '../works';
import { type ImportRules, loadImportRules } from './import-rules';
import { MOST_GUESSES } from './limits';
import { sheetForce } from './sheets/units';

const LONGEST_WARNING = 600;

export interface Enlisted extends ForceWork {
  warnings: string[];
  guesses: Guess[];
  asked: AskedField[];
  /** What stays on the cards with no effect, and who has it. */
  unenforced: { name: string; models: string[] }[];
}

class BoundedGuesswork extends Guesswork {
  override pick(model: string, question: GuessTopic): string {
    const picked = super.pick(model, question);
    if (this.guesses.size <= MOST_GUESSES) return picked;
    throw new Refusal(`This list needs more than the limit of ${MOST_GUESSES} guesses.`);
  }
}

function fieldedIn({ entries }: ArmyList, guesswork: Guesswork): Entry[] {
  const readings = [
    { id: 'out', label: 'Left out' },
    { id: 'in', label: 'Fielded' },
  ];
  const guessed = entries.every(({ isRecovering }) => isRecovering) ? 'in' : 'out';
  const resting = entries.filter(
    ({ name, isRecovering }) =>
      isRecovering &&
      guesswork.pick(name, { topic: 'In recovery', subject: name, readings, guessed, isPassing: true }) === 'out',
  );
  if (resting.length === entries.length) throw new Refusal('Every fighter is left out. Field at least one.');
  if (resting.length > 0)
    guesswork.warn(`Left out of its lists while in recovery: ${resting.map(({ name }) => name).join(', ')}.`);
  return entries.map((entry) => (resting.includes(entry) ? { ...entry, isUnlisted: true } : entry));
}

function listedForce(
  list: ArmyList,
  heading: AnyForce,
  { rules, importer }: ImportRules,
  guesswork: Guesswork,
): AnyForce {
  if (!importer) throw new Refusal('Rosters cannot be read for this rule set.');
  const file = {
    ...headingOf(rules.id, heading),
    ...list.holdings,
    ...importer.enlist(fieldedIn(list, guesswork), guesswork),
  };
  return checked(rules.formats.force, file, 'This roster');
}

export function enlist(roster: Roster, game: ImportRules, corrections: Corrections): Enlisted {
  const guesswork = new BoundedGuesswork(corrections);
  const heading = {
    id: 'imported',
    name: guesswork.name(roster.name || 'Imported force', LONGEST_NAMES.force),
    description: cut(roster.description, LONGEST_DESCRIPTION),
  };
  const force =
    'entries' in roster ? listedForce(roster, heading, game, guesswork) : sheetForce(roster, heading, game, guesswork);
  return {
    kind: 'force',
    rules: game.rules,
    force,
    warnings: uniq([...guesswork.warnings, ...roster.warnings]).map((each) => cut(each, LONGEST_WARNING)),
    guesses: [...guesswork.guesses.values()],
    asked: guesswork.missing.all,
    unenforced: [...guesswork.unenforced].map(([name, models]) => ({ name, models: [...models] })),
  };
}

export async function forceFrom(roster: Roster, corrections: Corrections = {}): Promise<Enlisted> {
  return enlist(roster, await loadImportRules(roster.rules), corrections);
}

/** The whole account as lines of text, for where there is no mapping screen. */
export function allWarnings({ warnings, guesses, unenforced }: Enlisted): string[] {
  const made = guesses.flatMap(({ topic, subject, readings, picked }) => {
    const reading = readings.find(({ id }) => id === picked);
    return reading && reading !== NOT_ENFORCED ? [{ topic, text: `${subject} → ${reading.label}` }] : [];
  });
  const under = (topic: string): string[] => made.filter((each) => each.topic === topic).map(({ text }) => text);
  return [
    ...warnings,
    ...uniq(made.map(({ topic }) => topic)).map(
      (topic) => `Guessed (${topic.toLowerCase()}): ${under(topic).join('; ')}.`,
    ),
    ...(unenforced.length > 0 ? [`Not enforced: ${unenforced.map(({ name }) => name).join('; ')}.`] : []),
  ];
}
