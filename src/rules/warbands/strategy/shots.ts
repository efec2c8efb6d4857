// The Troop's Volley: each shot goes where it adds most, friends under a template and shots back counted.

import { sumBy } from 'es-toolkit';
import { batchesOf } from '../../../engine/lists';
import { perQuestion } from '../../../kit/memory';
import { bestOf, type Tactics } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { formsOf, shootingRefusal } from '../actions/shoot';
import { volleyEndings } from '../odds/volley';
import { actingWith } from '../queries/actions';
import { type AttackOrder, aimAt, ordersIn, type Role } from '../queries/combat/attack-forms';
import { canShootBack, shotAt, shotCount, shotRefusal } from '../queries/combat/shots';
import { nearestFirst } from '../queries/contact';
import { enemiesOf, modelOf } from '../queries/models';
import type { Model, View } from '../state';
import { type AttackPlan, oddsAgainst, rowsFor } from './fights';
import { exactWorth, stakeIn } from './worth';
import { type DamageOdds, damageTo, woundOf, woundsWorth } from './wounds';

interface PlannedShot {
  shooter: Model;
  target: Model;
  wounds: DamageOdds[];
  /** What the shooter can expect to lose to this target, if it survives. */
  reply: number;
}

function woundsOf(view: View, shooter: Model, target: Model, role: Role): DamageOdds[] {
  return shotAt(view, shooter, target, role).attacks.map((attack) => woundOf(view, attack));
}

const plannedShots = perQuestion<PlannedShot>();

function plannedShotOf(view: View, shooter: Model, target: Model): PlannedShot {
  return plannedShots(view, `${shooter.id} ${target.id}`, () => {
    const isAnswered = canShootBack(view, target, shooter);
    const back = isAnswered ? woundsOf(view, target, shooter, 'defender').filter(({ on }) => on === shooter.id) : [];
    return {
      shooter,
      target,
      wounds: woundsOf(view, shooter, target, 'attacker'),
      reply: damageTo(view, shooter, back).loss,
    };
  });
}

function shotsWorth(view: View, shots: readonly PlannedShot[]): number {
  const shooter = shots[0]?.shooter;
  if (!shooter) return 0;
  const wounds = shots.flatMap((shot) => shot.wounds);
  const answered = shots.filter(({ reply }) => reply > 0);
  const replies = sumBy(
    batchesOf(answered, ({ target }) => target.id),
    (own) => {
      const { target } = own[0] as PlannedShot;
      const taken = wounds.filter(({ on }) => on === target.id);
      return (1 - damageTo(view, target, taken).falls) * Math.max(...own.map(({ reply }) => reply));
    },
  );
  return woundsWorth(view, shooter.side, wounds) + stakeIn(view, shooter.side, shooter) * replies;
}

/** The best Volley by some models, each looking at no more than so many of its nearest enemies. */
export function planVolley(view: View, models: readonly Model[], nearest = Number.POSITIVE_INFINITY): AttackPlan {
  const shots: PlannedShot[] = [];
  const shooters = models.filter((model) => !shootingRefusal(view, model));
  const orders = shooters.map((shooter): AttackOrder => {
    const open = nearestFirst(view, shooter, enemiesOf(view, shooter))
      .slice(0, nearest)
      .filter((enemy) => !shotRefusal(view, shooter, enemy, 'attacker'))
      .map((enemy) => plannedShotOf(view, shooter, enemy));
    const [had, before] = [shots.length, shotsWorth(view, shots)];
    for (let left = shotCount(view, shooter, 'attacker'); left > 0; left--) {
      const best = bestOf(open, (shot) => shotsWorth(view, [...shots, shot]));
      if (best) shots.push(best);
    }
    if (shotsWorth(view, shots) <= before) shots.length = had;
    return { model: shooter.id, aims: shots.slice(had).map(({ target }) => aimAt(target)), stances: [] };
  });
  return { orders, worth: shotsWorth(view, shots) };
}

const volleyPlans = perQuestion<AttackPlan>();

export function volleyPlanOf(view: View, member: Model): AttackPlan {
  return volleyPlans(view, `${member.troop} ${member.side}`, () => planVolley(view, actingWith(view, member)));
}

/** `isReady` says that nothing is left to do before the Volley. */
export function volleyTactics(isReady: (view: View, member: Model) => boolean): Tactics<Acting> {
  return {
    shoot: {
      candidates({ view, actor }, { decision }) {
        const { orders } = volleyPlanOf(view, actor);
        const first = orders.find(({ aims }) => aims.length > 0);
        const plain = { offer: 'shoot', actor: first?.model, target: first?.aims[0]?.id };
        return first ? [decision.withValidRows({ ...plain, rows: rowsFor(orders) })] : [];
      },
      estimate({ view, actor }) {
        const { orders, worth } = volleyPlanOf(view, actor);
        return oddsAgainst(view, worth, orders);
      },
      evaluate(intent: Acting) {
        const [{ view, actor }, orders] = [intent, ordersIn(formsOf(intent), intent.answer)];
        const exact = isReady(view, actor)
          ? exactWorth(view, actor.side, (calculation) => volleyEndings(calculation, view, orders, 'counted'))
          : undefined;
        const shots = orders.flatMap(({ model, aims }) =>
          aims.map(({ id }) => plannedShotOf(view, modelOf(view, model), modelOf(view, id))),
        );
        return oddsAgainst(view, exact ?? shotsWorth(view, shots), orders);
      },
    },
  };
}
