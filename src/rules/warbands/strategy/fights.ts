// The Troop's Fight: where each attack goes, and who holds back.

import { sumBy } from 'es-toolkit';
import { entryOf } from '../../../battlefield/memo';
import type { Answer } from '../../../engine/choices';
import { perQuestion, perState } from '../../../kit/memory';
import { bestOf, type Evaluation, gaining, type Tactics } from '../../../kit/strategy';
import { exchangeOver, trampleEndings, tramplePlanOf } from '../abilities/trample';
import type { Acting } from '../actions/action';
import { canFight, exchangeOf, formOf } from '../actions/fight';
import { fightEndings } from '../odds/fight';
import { actingWith } from '../queries/actions';
import { type AttackOrder, NONE, withStances } from '../queries/combat/attack-forms';
import { enemiesTouching, nearestFirst } from '../queries/contact';
import { enemiesOf, modelOf, survivors } from '../queries/models';
import { hasCharged } from '../queries/notes';
import type { Aim, AttackForm, Model, View } from '../state';
import { actingOf } from './combatants';
import { byTarget, exchangeWorth, type PlannedAttack } from './exchanges';
import { exactWorth } from './worth';

const PASSES = 2;
const TRAMPLES_TRIED = 3;

export interface AttackPlan {
  orders: AttackOrder[];
  worth: number;
}

export function attacksIn(view: View, orders: readonly AttackOrder[]): PlannedAttack[] {
  return orders.flatMap(({ model, aims }) =>
    aims.flatMap(({ targets, reach }) =>
      survivors(view, targets).map((on, passed) => ({
        ...{ by: modelOf(view, model), on, reach },
        ...{ charged: hasCharged(view, model, on.id), penalty: -passed },
      })),
    ),
  );
}

const exchanges = perState(() => new Map<string, number>());

function ordersWorth(view: View, orders: readonly AttackOrder[]): number {
  return sumBy(byTarget(attacksIn(view, orders)), (attacks) => {
    const { on } = attacks[0] as PlannedAttack;
    const key = `${on.id} ${attacks.map(({ by, penalty }) => `${by.id} ${penalty}`)}`;
    return entryOf(exchanges(view), key, () => exchangeWorth(view, attacks, enemiesTouching(view, on).length));
  });
}

/** All its attacks on one aim, its last on another, or none. */
function waysToAim({ aims, count }: AttackForm): Aim[][] {
  const allOn = (aim: Aim): Aim[] => Array<Aim>(aim.reach ? 1 : Math.max(1, count)).fill(aim);
  const near = count > 1 ? aims.filter(({ reach }) => !reach) : [];
  const split = near.flatMap((aim) => near.flatMap((last) => (last === aim ? [] : [allOn(aim).with(-1, last)])));
  return [...aims.map(allOn), ...split, []];
}

const fightPlans = perQuestion<AttackPlan>();

/** The best Fight that a model's Troop could make now. Each in turn takes its best aim, given the others'. */
export function fightPlanOf(view: View, member: Model): AttackPlan {
  return fightPlans(view, `${member.troop} ${member.side}`, () => {
    const forms = actingWith(view, member).flatMap((model) => (canFight(view, model) && formOf(view, model)) || []);
    const ways = forms.map((form) =>
      waysToAim(form).map((aims): AttackOrder => ({ model: form.model, aims, stances: [] })),
    );
    let orders = ways.map(
      (own) => own.find((order) => attacksIn(view, [order]).some(({ charged }) => charged)) ?? (own[0] as AttackOrder),
    );
    for (let pass = 0; pass < PASSES; pass++)
      for (const [nth, own] of ways.entries()) {
        const tries = own.map((order) => orders.with(nth, order));
        orders = bestOf([orders, ...tries], (each) => ordersWorth(view, each)) ?? orders;
      }
    const worth = ordersWorth(view, orders);
    return worth > 0 ? { orders, worth } : { orders: [], worth: 0 };
  });
}

/** A panel's rows for some orders. One with no aim holds. */
export function rowsFor(orders: readonly AttackOrder[]): Answer['rows'] {
  return Object.fromEntries(
    orders.flatMap(({ model, aims }) =>
      aims.length === 0 ? [[model, NONE]] : aims.map(({ id }, nth) => [nth === 0 ? model : `${model} ${nth + 1}`, id]),
    ),
  );
}

export function oddsAgainst(view: View, worth: number, orders: readonly AttackOrder[]): Evaluation {
  const [target] = survivors(
    view,
    orders.flatMap(({ aims }) => aims[0]?.targets ?? []),
  );
  return gaining(worth, `has good odds against ${target?.name ?? 'the enemy'}`);
}

function plainFight(intent: Acting): number {
  return ordersWorth(intent.view, exchangeOf(intent).orders);
}

/** `isReady` says that nothing is left to do before the Fight. Until then, exact odds would be wasted on it. */
export function fightTactics(isReady: (view: View, member: Model) => boolean): Tactics<Acting> {
  return {
    fight: {
      candidates({ view, actor }, { decision }) {
        const { orders } = fightPlanOf(view, actor);
        const first = orders.find(({ aims }) => aims.length > 0);
        if (!first) return [];
        const target = survivors(view, first.aims[0]?.targets ?? []).find(({ side }) => side !== actor.side)?.id;
        const plain = { offer: 'fight', actor: first.model, target };
        const aimed = decision.withValidRows({ ...plain, rows: rowsFor(orders) });
        const isUsual = decision.rows(plain).every(({ id, value }) => (aimed.rows?.[id] ?? value) === value);
        return isUsual ? [plain] : [aimed, plain];
      },
      estimate: (intent) => oddsAgainst(intent.view, plainFight(intent), exchangeOf(intent).orders),
      evaluate(intent) {
        const [{ view, actor }, exchange] = [intent, exchangeOf(intent)];
        const exact = isReady(view, actor)
          ? exactWorth(view, actor.side, (calculation) =>
              fightEndings(calculation, withStances(view, exchange.orders), exchange, 'counted'),
            )
          : undefined;
        return oddsAgainst(view, exact ?? plainFight(intent), exchange.orders);
      },
    },
    trample: {
      candidates: ({ view, actor }) =>
        nearestFirst(view, actor, enemiesOf(view, actor))
          .slice(0, TRAMPLES_TRIED)
          .map(({ id }) => ({ offer: 'trample', ...actingOf([actor]), target: id })),
      evaluate(intent) {
        const [{ view, actor }, plan] = [intent, tramplePlanOf(intent)];
        if (plan.refusal) return undefined;
        const exchange = exchangeOver(plan, []);
        const worth = exactWorth(view, actor.side, (calculation) => trampleEndings(calculation, view, plan, exchange));
        return oddsAgainst(view, worth ?? ordersWorth(view, exchange.orders), exchange.orders);
      },
    },
  };
}
