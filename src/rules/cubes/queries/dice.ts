// Tests: pools of exploding d8s.

import { clamp } from 'es-toolkit';
import { entryOf } from '../../../battlefield/memo';
import { explodingSuccesses } from '../../../dice/exploding';
import { followed, mapped, merged, type Odds } from '../../../dice/odds';
import type { Modifier } from '../../../engine/facts';
import type { SideId } from '../../../engine/sides';
import { UMPIRE } from '../../../engine/umpire';
import { total, when } from '../../../kit/modifiers';
import type { Model, View } from '../state';
import { unitOf } from './models';

export const D8 = 8;
export const BASE_DICE = 3;

/** One description serves the preview, the odds, the roll and the log. */
export interface Test {
  label: string;
  rule: string;
  side?: SideId;
  model?: string;
  base: number;
  need: number;
  modifiers: Modifier[];
}

/** Every test that a side makes counts this. */
export function umpireDice(view: View, side: SideId): Modifier[] {
  const { umpireDice: dice = 0 } = view.state.sides[side];
  return when(dice !== 0, UMPIRE, dice);
}

export function surviveTest(view: View, model: Model, rule: string, extra: Modifier[]): Test {
  const { side, id } = model;
  const modifiers = [...extra, ...umpireDice(view, side)];
  return { label: 'Survive', rule, side, model: id, base: BASE_DICE, need: unitOf(view, model).survive, modifiers };
}

export function withCard(test: Test, card: string, isPlayed: boolean): Test {
  return { ...test, modifiers: [...test.modifiers, ...when(isPlayed, card, 1)] };
}

export function poolOf(test: Test): number {
  return Math.max(1, total(test.base, test.modifiers));
}

/** The successes of an opposed test. */
export type Scores = readonly [attack: number, defence: number];

/** No card has the Armour, Tough and Hull to outlast this margin. */
const DEADLIEST = 20;

const pools = new Map<number, Odds<number>>();
const contests = new Map<string, Odds<Scores>>();

export function oddsOf(test: Test): Odds<number> {
  const [count, need] = [poolOf(test), test.need];
  return entryOf(pools, count * D8 + need, () => explodingSuccesses({ count, sides: D8, need }));
}

/** A loser with no successes counts as having one. */
export function doubles(score: number, other: number): boolean {
  return score >= 2 * Math.max(1, other);
}

export function triples(score: number, other: number): boolean {
  return score >= 3 * Math.max(1, other);
}

/** One pair of scores stands for all that no rule tells apart: lost margins are alike, and so are those that kill. */
export function opposedOdds(first: Test, second: Test, deadly = DEADLIEST): Odds<Scores> {
  return entryOf(contests, `${poolOf(first)} ${first.need} ${poolOf(second)} ${second.need} ${deadly}`, () =>
    merged(
      followed(oddsOf(first), (attack) => mapped(oddsOf(second), (defence): Scores => [attack, defence])),
      ([a, d]) => `${clamp(a - d, -1, deadly)} ${doubles(a, d)} ${triples(a, d)} ${doubles(d, a)}`,
    ),
  );
}

export function wins(score: number, other: number): boolean {
  return score > other;
}
