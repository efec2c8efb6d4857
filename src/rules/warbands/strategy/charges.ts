// Who Charges whom. Support makes several attackers on one enemy worth more than each alone.

import { sumBy } from 'es-toolkit';
import { planDistance } from '../../../battlefield/geometry/distance';
import { entryOf } from '../../../battlefield/memo';
import { perQuestion } from '../../../kit/memory';
import { bestOf, type Tactics } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { canFight } from '../actions/fight';
import { movingRefusal } from '../actions/moves';
import { exemption, has, having } from '../queries/abilities';
import { actingWith, actionsLeft, combatRefusal, lateRefusal } from '../queries/actions';
import { disciplineChance } from '../queries/checks';
import { attackCount } from '../queries/combat/melee';
import { enemiesTouching, isEngaged } from '../queries/contact';
import { enemiesOf, modelIdsIn, modelOf, survivors } from '../queries/models';
import { allowanceOf } from '../queries/movement/allowance';
import { chargeAt, chargeRefusal, isInChargeRange } from '../queries/movement/charges';
import { afterMove, fallDamage, type ModelMove } from '../queries/movement/moves';
import { actionsOf } from '../queries/notes';
import type { Model, View } from '../state';
import { keyed } from '../state/record';
import { actingOf, roleOf } from './combatants';
import { exchangeWorth, type PlannedAttack } from './exchanges';
import { attacksIn, fightPlanOf } from './fights';
import { stonesGain } from './goals';
import { isSheltered, worthOf } from './worth';

/** Routes that one plan may look for, and the most chargers that are weighed together for one enemy. */
const [MOST_ROUTES, MOST_AT_ONCE] = [24, 4];
/** What a shooter or caster gives up by Charging. */
const LOST_SHOT = 3;
/** Shares of its worth that a charger risks by standing in contact afterwards. */
const EXPOSURE = { head: 0.15, other: 0.01 };
/** The share of a Fight that counts when it must wait for the next Activation. */
const LATER = 0.45;

interface ChargePlan {
  steps: ModelMove[];
  /** What it adds to the Troop's Fight. */
  gain: number;
}

/** An enemy, with the attacks planned on it so far and those who might yet join them. */
interface ChargeTarget {
  enemy: Model;
  attacks: PlannedAttack[];
  touching: number;
  chargers: Model[];
}

function fightsOnArrival(view: View, model: Model): boolean {
  if (lateRefusal(view, model, 'fight') || combatRefusal(view, model, 'fight')) return false;
  const rushes = actionsOf(view, model.id).join() === 'move' && has(view, model, 'joinsInPassing', 'melee');
  return actionsLeft(view, model) > 1 || Boolean(rushes);
}

function attacksBy(view: View, by: Model, on: Model, reach = false): PlannedAttack[] {
  const disciplineTests = [...having(view, on, 'daunts'), ...(reach ? [] : having(view, on, 'onContacted'))];
  const nerve = disciplineTests.reduce(
    (all, { ability }) => (exemption(view, by, ability.id) ? all : all * disciplineChance(view, by)),
    1,
  );
  const count = Math.min(attackCount(view, by), reach || actionsLeft(view, by) < 2 ? 1 : Number.POSITIVE_INFINITY);
  return Array<PlannedAttack>(count).fill({ by, on, reach, charged: true, chance: nerve });
}

function priceOf(view: View, model: Model): number {
  const role = roleOf(view, model);
  const forgone = role === 'shooter' || role === 'caster' ? LOST_SHOT : 0;
  return forgone + worthOf(view, model) * (isSheltered(view, model) ? EXPOSURE.head : EXPOSURE.other);
}

function stepAt(view: View, model: Model, enemy: Model): ModelMove | undefined {
  const stops = has(view, model, 'reaches') ? (['reach', 'contact'] as const) : (['contact'] as const);
  for (const stop of stops) {
    const step = chargeAt(view, model, enemy, { stop });
    if (step && fallDamage(view, step) === 0) return step;
  }
  return undefined;
}

function chargeTargetsOf(view: View, member: Model, free: readonly Model[], enemies: readonly Model[]): ChargeTarget[] {
  const planned = attacksIn(view, fightPlanOf(view, member).orders);
  const ranges = free.map((model) => ({ model, inches: allowanceOf(view, model, 'charge').inches - 0.5 }));
  return enemies.flatMap((enemy) => {
    const chargers = ranges
      .filter(({ model, inches }) => isInChargeRange(view, model, enemy, inches) && !chargeRefusal(view, model, enemy))
      .map(({ model }) => ({ model, order: planDistance(model.at, enemy.at) + priceOf(view, model) }))
      .sort((a, b) => a.order - b.order)
      .map(({ model }) => model);
    if (chargers.length === 0) return [];
    const attacks = planned.filter(({ on }) => on === enemy);
    return { enemy, chargers, attacks, touching: enemiesTouching(view, enemy).length };
  });
}

function planCharges(view: View, fronts: readonly ChargeTarget[]): ChargePlan {
  const known = new Map<string, number>();
  const worthWith = ({ enemy, attacks, touching }: ChargeTarget, more: readonly Model[]): number =>
    entryOf(known, `${enemy.id} ${attacks.length} ${touching} ${more.map(({ id }) => id)}`, () => {
      const all = [...attacks, ...more.flatMap((model) => attacksBy(view, model, enemy))];
      return exchangeWorth(view, all, touching + more.length) - sumBy(more, (model) => priceOf(view, model));
    });
  const before = sumBy(fronts, (front) => worthWith(front, []));
  const steps: ModelMove[] = [];
  let now = view;
  for (let routes = 0; routes < MOST_ROUTES; routes++) {
    const bids = fronts.flatMap((front) =>
      front.chargers.slice(0, MOST_AT_ONCE).flatMap((first, nth, few) =>
        [[first], ...(nth > 0 ? [few.slice(0, nth + 1)] : [])].map((more) => ({
          ...{ front, model: more[0] as Model },
          each: (worthWith(front, more) - worthWith(front, [])) / more.length,
        })),
      ),
    );
    const best = bestOf(bids, ({ each }) => each);
    if (!best || best.each <= 0) break;
    const { front, model } = best;
    const step = stepAt(now, model, front.enemy);
    for (const each of step ? fronts : [front]) each.chargers = each.chargers.filter((other) => other !== model);
    if (!step) continue;
    front.attacks.push(...attacksBy(view, model, front.enemy, step.stop === 'reach'));
    if (step.stop !== 'reach') front.touching++;
    steps.push(step);
    now = afterMove(now, step);
  }
  const prices = sumBy(steps, ({ model }) => priceOf(view, modelOf(view, model)));
  return { steps, gain: sumBy(fronts, (front) => worthWith(front, [])) - before - prices };
}

const chargePlans = perQuestion<ChargePlan>();

/** Those who can Fight on arrival go first. Any others Charge only to stop an enemy's shots or spells. */
export function chargePlanOf(view: View, member: Model): ChargePlan {
  return chargePlans(view, member.troop, () => {
    const free = actingWith(view, member).filter(
      (model) =>
        !movingRefusal(view, model) &&
        !actionsOf(view, model.id).includes('charge') &&
        !isEngaged(view, model) &&
        !canFight(view, model),
    );
    const enemies = enemiesOf(view, member);
    const prompt = free.filter((model) => fightsOnArrival(view, model));
    const first = planCharges(view, chargeTargetsOf(view, member, prompt, enemies));
    const weighed = ({ steps, gain }: ChargePlan, share: number): ChargePlan => ({
      steps,
      gain: share * gain + stonesGain(view, steps.reduce(afterMove, view), member.side),
    });
    if (first.steps.length > 0) return weighed(first, 1);
    const late = free.filter((model) => actionsLeft(view, model) === 1 && roleOf(view, model) === 'line');
    const afar = enemies.filter((enemy) => roleOf(view, enemy) !== 'line');
    return weighed(planCharges(view, chargeTargetsOf(view, member, late, afar)), LATER);
  });
}

export const CHARGE_TACTICS: Tactics<Acting> = {
  charge: {
    candidates({ view, actor }) {
      const { steps, gain } = chargePlanOf(view, actor);
      const [first, second] = steps;
      if (!first || gain <= 0) return [];
      const chargers = survivors(view, modelIdsIn(steps));
      const bare = { offer: 'charge', ...actingOf(chargers) };
      const places = keyed(steps, ({ model, end }) => [model, end.at]);
      return [second ? { ...bare, target: first.target, places } : { ...bare, at: first.end.at }];
    },
    evaluate({ view, actor }) {
      const { steps, gain } = chargePlanOf(view, actor);
      const reason = `Charges ${modelOf(view, steps[0]?.target ?? actor.id).name} with good odds`;
      return { gains: [{ worth: gain + fightPlanOf(view, actor).worth, reason }] };
    },
  },
};
