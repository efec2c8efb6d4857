// Checks. One description of a check serves the preview, the odds, the roll and the log.
import type { TestDisplay } from '../../../display/previews';
import type { Modifier } from '../../../engine/facts';
import { type Procedure, rollDice } from '../../../engine/procedure';
import type { SideId } from '../../../engine/sides';
import { UMPIRE } from '../../../engine/umpire';
import { modifier, sumOf } from '../../../kit/modifiers';
import type { View } from '../state';
import { record } from '../state/record';

export const FACES = [1, 2, 3, 4, 5, 6] as const;

export interface Roller {
  label: string;
  rule: string;
  side?: SideId;
  model?: string;
}

/** Passed when the dice and the modifiers come to `base` or more. The lowest natural roll always fails. */
export interface Check extends Roller {
  /** The name of the number to be reached: "BS". */
  stat: string;
  base: number;
  modifiers: Modifier[];
  dice?: 2;
  /** A natural 6 passes, however much is needed. */
  sixPasses?: boolean;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

/** The natural roll that passes. It may be more than the dice can show. */
export function needOf({ base, modifiers, dice, sixPasses }: Check): number {
  const need = Math.max((dice ?? 1) + 1, base - sumOf(modifiers));
  return sixPasses ? Math.min(6, need) : need;
}

/** The chance that one die shows this or more. */
export function atLeast(need: number): number {
  return Math.max(0, Math.min(6, 7 - need)) / 6;
}

export function chanceOf(check: Check): number {
  const need = needOf(check);
  return check.dice ? sum(FACES.map((face) => atLeast(need - face))) / 6 : atLeast(need);
}

export function displayOf(check: Check, count = 1): TestDisplay {
  const { label: title, side, base, stat: baseName, modifiers } = check;
  const dice = check.dice ? '2D6, ' : count > 1 ? `${count} dice, ` : '';
  return { title, side, base, baseName, modifiers, total: `${dice}${needOf(check)}+` };
}

export function umpireBonus({ state }: View, side: SideId): Modifier[] {
  return modifier(UMPIRE, state.sides[side].umpireBonus ?? 0);
}

/** D6s, which players who use real dice are asked for by who rolls and why. */
export function throwDice(
  view: View,
  { label, model, side }: Omit<Roller, 'rule'>,
  count: number,
): Procedure<number[]> {
  const who = view.state.fighters[model ?? '']?.name ?? (side && view.setup.players[side].name);
  return rollDice(count, 6, who ? `${who}: ${label}` : label);
}

function recordCheck(check: Check, faces: number[], score?: number): Procedure {
  const { label, rule, side, model, stat, base, modifiers } = check;
  const roll = { label, faces, need: needOf(check), base, score };
  return record({ name: check.dice ? 'checks-total' : 'checks', rule, side, model, thing: stat, modifiers, roll });
}

/** The same one-die check several times over. Returns every natural roll. */
export function* rollChecks(game: View, check: Check, count: number): Procedure<number[]> {
  if (count === 0) return [];
  const faces = yield* throwDice(game, check, count);
  yield* recordCheck(check, faces);
  return faces;
}

export function* passes(game: View, check: Check): Procedure<boolean> {
  const faces = yield* throwDice(game, check, check.dice ?? 1);
  yield* recordCheck(check, faces, check.dice && sum(faces));
  return sum(faces) >= needOf(check);
}

/** Dice that are read as they fall. With a `need`, the log shows which of them reached it. */
export function* rollPlain(
  game: View,
  { label, need, ...about }: Roller & { need?: number },
  count = 1,
): Procedure<number[]> {
  const faces = yield* throwDice(game, { label, ...about }, count);
  yield* record({ name: 'rolls', ...about, roll: { label, faces, need } });
  return faces;
}

export function* rollD6(game: View, roller: Roller & { need?: number }): Procedure<number> {
  return sum(yield* rollPlain(game, roller));
}
