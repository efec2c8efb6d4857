import { happens } from '../../../dice/odds';
import { type Procedure, rollDice, withOdds } from '../../../engine/procedure';
import { when } from '../../../kit/modifiers';
import { FAULT_RULES } from '../queries/damage';
import { D8, poolOf, type Scores, type Test } from '../queries/dice';
import { modelOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { View } from '../state';
import { type CubesFact, record } from '../state/record';

type Roller = Pick<CubesFact, 'rule' | 'side' | 'model'>;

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
  about: Roller,
): Procedure<number> {
  const purpose = die.picksAmong ? undefined : purposeOf(game, about, die.label);
  const faces = yield* rollDice(1, die.picksAmong ?? D8, purpose);
  yield* record({ name: 'rolls', ...about, roll: { label: die.label, faces, need: die.need } });
  return faces[0] ?? 1;
}

/** Whether one die shows what it needs. */
export function passes(game: View, die: { label: string; need: number }, about: Roller): Procedure<boolean> {
  function* roll(): Procedure<boolean> {
    return (yield* rollDie(game, die, about)) >= die.need;
  }
  return withOdds(roll(), () => happens(Math.max(0, D8 + 1 - die.need) / D8));
}

export function* rollOpposed(game: View, attack: Test, defence: Test): Procedure<Scores> {
  return [yield* rollTest(game, attack), yield* rollTest(game, defence)];
}

/** Damaged engines or weapons work only on 5+. True if the action is wasted. */
export function* malfunctions(game: View, id: string, fault: 'engines' | 'weapons'): Procedure<boolean> {
  const { faults, side } = modelOf(game, id);
  if (!faults.includes(fault)) return false;
  const rule = FAULT_RULES[fault];
  if (yield* passes(game, { label: ruleName(rule), need: 5 }, { rule, side, model: id })) return false;
  yield* record({ name: fault === 'engines' ? 'stalls' : 'jams', rule, model: id });
  return true;
}
