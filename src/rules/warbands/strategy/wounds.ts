// The plain odds of some attacks: every face of every die, but none of the rules that tie one roll to another.
// They rank the many ways to aim, and the few that are left get their exact odds.

import { range, sumBy } from 'es-toolkit';
import { entryOf } from '../../../battlefield/memo';
import { batchesOf } from '../../../engine/lists';
import type { SideId } from '../../../engine/sides';
import { perState } from '../../../kit/memory';
import { chanceOfAny } from '../../../kit/strategy';
import type { Attack } from '../abilities/hooks';
import { having, spellOf } from '../queries/abilities';
import { chanceOfNeed, D10 } from '../queries/checks';
import { blowOf, checkOf } from '../queries/combat/attacks';
import { immunityTo, pointsOf, reductionLeft } from '../queries/combat/damage';
import { modelOf, tracksLeft } from '../queries/models';
import type { Model, View } from '../state';
import { costOfState, stakeIn, worthAfter } from './worth';

export interface DamageOdds {
  on: string;
  /** The chance of each number of damage points, from 0. */
  points: readonly number[];
  /** The chance that it leaves a state. */
  marks: number;
}

const known = perState(() => new Map<string, DamageOdds>());

export function woundOf(view: View, attack: Attack): DamageOdds {
  const { kind, by, on, defensive, spell, modifiers } = attack;
  const key = `${kind} ${by} ${on} ${defensive} ${spell} ${modifiers.map(({ rule, value }) => rule + value)}`;
  return entryOf(known(view), key, () => {
    if (immunityTo(view, attack)) return { on, points: [1], marks: 0 };
    const check = checkOf(view, attack);
    const dealt = Array.from({ length: D10 }, (_, less) => pointsOf(view, blowOf(attack, check, D10 - less)));
    const points = range(Math.max(...dealt) + 1).map((count) => dealt.filter((each) => each === count).length / D10);
    const leavesState = spell
      ? spellOf(view, by, spell)?.effect
      : (['onHit', 'onDamage', 'carries'] as const).some((hook) => having(view, modelOf(view, by), hook, kind)[0]);
    return { on, points, marks: leavesState ? chanceOfNeed(check.need) : 0 };
  });
}

/** An attack that is made only by some chance. */
export function withChance(wound: DamageOdds, chance: number): DamageOdds {
  if (chance === 1) return wound;
  const points = wound.points.map((each, count) => each * chance + (count === 0 ? 1 - chance : 0));
  return { ...wound, points, marks: wound.marks * chance };
}

/** What some wounds do to one model: the worth that it can expect to lose, and its chance of falling. */
export function damageTo(view: View, model: Model, wounds: readonly DamageOdds[]): { loss: number; falls: number } {
  let totals = [1];
  for (const { points } of wounds) {
    const next = Array<number>(totals.length + points.length - 1).fill(0);
    for (const [had, first] of totals.entries())
      for (const [more, second] of points.entries()) next[had + more] = (next[had + more] ?? 0) + first * second;
    totals = next;
  }
  const [left, absorbed] = [tracksLeft(view, model), reductionLeft(view, model.id)?.value ?? 0];
  const saves = sumBy(having(view, model, 'save').slice(0, 1), ({ n }) => chanceOfNeed(Math.max(1, D10 - n)));
  let [kept, falls] = [0, 0];
  for (const [points, chance] of totals.entries()) {
    const damage = Math.max(0, points - absorbed);
    if (damage >= left) falls += chance * (1 - saves);
    kept += chance * (damage < left ? worthAfter(view, model, damage) : saves * worthAfter(view, model, left - 1));
  }
  const marked = chanceOfAny(wounds, ({ marks }) => marks);
  const ailing = marked * (1 - falls) * costOfState(view, model, 'disabled');
  return { loss: worthAfter(view, model, 0) - kept + ailing, falls };
}

export function woundsWorth(view: View, side: SideId, wounds: readonly DamageOdds[]): number {
  return sumBy(
    batchesOf(wounds, ({ on }) => on),
    (own) => {
      const model = modelOf(view, own[0]?.on ?? '');
      return stakeIn(view, side, model) * damageTo(view, model, own).loss;
    },
  );
}

export function attacksWorth(view: View, side: SideId, attacks: readonly Attack[]): number {
  const wounds = attacks.map((attack) => woundOf(view, attack));
  return woundsWorth(view, side, wounds);
}
