import { entryOf } from '../../../battlefield/memo';
import { type Distribution, explodingSuccesses } from '../../../dice/distribution';
import type { TestDisplay } from '../../../display/previews';
import { plural } from '../../../display/wording';
import type { Modifier } from '../../../engine/facts';
import { type Procedure, rollDice } from '../../../engine/procedure';
import type { SideId } from '../../../engine/sides';
import { UMPIRE } from '../../../engine/umpire';
import { total, when } from '../../../kit/modifiers';
import type { View } from '../state';
import { type CubesFact, record } from '../state/record';

export const D8 = 8;
export const BASE_DICE = 3;
export { MOST_UMPIRE_DICE } from '../state';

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

export function poolOf(test: Test): number {
  return Math.max(1, total(test.base, test.modifiers));
}

const pools = new Map<number, Distribution>();

export function oddsOf(test: Test): Distribution {
  const [count, need] = [poolOf(test), test.need];
  return entryOf(pools, count * D8 + need, () => explodingSuccesses({ count, sides: D8, need }));
}

export function displayOf(test: Test): TestDisplay {
  const pool = poolOf(test);
  const { label: title, side, base, modifiers } = test;
  return { title, side, base, modifiers, total: `${plural(pool, 'die', 'dice')} at ${test.need}+` };
}

/** A loser with no successes counts as having one. */
export function doubles(score: number, other: number): boolean {
  return score >= 2 * Math.max(1, other);
}

export function triples(score: number, other: number): boolean {
  return score >= 3 * Math.max(1, other);
}

/** What players with real dice are told that a roll is for. */
function purposeOf(view: View, { side, model }: Pick<Test, 'side' | 'model'>, label: string): string {
  const roller = model ? view.state.models[model]?.name : side && view.setup.players[side].name;
  return roller ? `${roller}: ${label}` : label;
}

/** Returns the successes. */
export function* rollTest(game: View, test: Test): Procedure<number> {
  const faces: number[] = [];
  for (let count = poolOf(test); count > 0; ) {
    const label = `${test.label} at ${test.need}+${faces.length > 0 ? ', extra for 8s' : ''}`;
    const rolled = yield* rollDice(count, D8, purposeOf(game, test, label));
    faces.push(...rolled);
    count = rolled.filter((face) => face === D8).length;
  }
  const { label, rule, side, model, need } = test;
  const score = faces.filter((face) => face >= need).length;
  const extra = faces.length - poolOf(test);
  const modifiers = [...test.modifiers, ...when(extra > 0, 'exploding-eights', extra)];
  yield* record({ name: 'tests', rule, side, model, count: test.base, modifiers, roll: { label, faces, need, score } });
  return score;
}

/** One die that never explodes. The table always rolls one that only picks, such as a direction. */
export function* rollDie(
  game: View,
  die: { label: string; need?: number; picksAmong?: number },
  about: Pick<CubesFact, 'rule' | 'side' | 'model'>,
): Procedure<number> {
  const purpose = die.picksAmong ? undefined : purposeOf(game, about, die.label);
  const faces = yield* rollDice(1, die.picksAmong ?? D8, purpose);
  yield* record({ name: 'rolls', ...about, roll: { label: die.label, faces, need: die.need } });
  return faces[0] ?? 1;
}
