// Telling a step in a few words, and finding dice for each way that it can turn out.

import { compact, difference } from 'es-toolkit';
import type { Narration } from '../../display/log';
import type { Piece } from '../../display/pieces';
import { plainText } from '../../display/text';
import type { Game } from '../../engine/game';
import type { AnyState } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import { LONGEST_STEP_TEXT, type StepLabel } from '../../files/studies/study';
import { linesOf } from '../log';

/** Where a game stood before a step. */
export interface Before {
  facts: number;
  state: AnyState;
}

/** One way for a step to turn out, with dice that bring it about. */
export interface Outcome {
  text: string;
  seed: number;
  /** How many of the dice that were tried did. */
  count: number;
}

export function markOf({ facts, state }: Game): Before {
  return { facts: facts.length, state };
}

function changeIn(before: Piece, after: Piece | undefined): string | undefined {
  if (!after) return `${before.name} is taken out`;
  if (after.wrecked && !before.wrecked) return `${before.name} is wrecked`;
  const harms = ({ marks }: Piece): string[] => marks.flatMap(({ label, tone }) => (tone === 'bad' ? label : []));
  const gained = difference(harms(after), harms(before));
  return gained.length > 0 ? `${before.name}: ${gained.join(', ')}` : undefined;
}

/** What has befallen the models. If nothing has, the last that the log says came of the step. */
function outcomeOf(game: Game, before: Before, told: readonly Narration[]): string | undefined {
  const { rules, setup } = game;
  const now = rules.pieces(game);
  const changes = compact(
    rules.pieces({ setup, state: before.state }).map((piece) =>
      changeIn(
        piece,
        now.find(({ id }) => id === piece.id),
      ),
    ),
  );
  if (changes.length > 0) return changes.join(' · ');
  const results = told.filter(({ rank }) => rank === 'result');
  const last = results.findLast(({ dice }) => !dice) ?? results.at(-1);
  return last && plainText(last.line);
}

/** `fallback` tells a step unless the log begins with what `side` did. An ending, say, goes straight on to the next turn. */
export function describeStep(
  game: Game,
  before: Before,
  fallback: string,
  side?: SideId,
): Pick<StepLabel, 'text' | 'outcome' | 'hasRolled'> {
  const told = linesOf(game, before.facts, before.state).map(({ narration }) => narration);
  const first = told.slice(0, 1).find(({ rank, dice, line }) => rank !== 'heading' && !dice && line[0]?.side === side);
  const hasRolled = game.facts.slice(before.facts).some(({ roll }) => roll);
  return {
    text: (first ? plainText(first.line) : fallback).slice(0, LONGEST_STEP_TEXT),
    ...(hasRolled && { hasRolled, outcome: outcomeOf(game, before, told)?.slice(0, LONGEST_STEP_TEXT) }),
  };
}

/** With one more try counted, in the order that they were found. */
export function tallied(outcomes: readonly Outcome[], text: string, seed: number): Outcome[] {
  if (!outcomes.some((outcome) => outcome.text === text)) return [...outcomes, { text, seed, count: 1 }];
  return outcomes.map((outcome) => (outcome.text === text ? { ...outcome, count: outcome.count + 1 } : outcome));
}
