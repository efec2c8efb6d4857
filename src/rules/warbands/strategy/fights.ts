// The Troop's Fight: where each attack goes, and who holds back.

import { sumBy } from 'es-toolkit';
import { entryOf } from '../../../battlefield/memo';
import type { Answer } from '../../../engine/choices';
import { perQuestion } from '../../../kit/memory';
import { bestOf, type Evaluation, gaining, type Tactics } from '../../../kit/strategy';
import type { Intent } from '../actions/action';
import { boutOf, canFight, slateOf } from '../actions/fight';
import { tramplingOf } from '../actions/trample';
import { fightEndings, trampleEndings } from '../odds/fight';
import { aimAt, declared, NONE, type Order } from '../procedures/combat/slates';
import { enemiesTouching, nearestFirst } from '../queries/contact';
import { companyOf } from '../queries/economy';
import { enemiesOf, modelOf, survivors } from '../queries/models';
import { hasCharged } from '../queries/notes';
import type { Aim, Model, Slate, View } from '../state';
import { actingOf } from './combatants';
import { byTarget, exchangeWorth, type MeleeAttack } from './exchanges';
import { exactWorth } from './worth';

const PASSES = 2;
const TRAMPLES_TRIED = 3;

export interface AttackPlan {
  orders: Order[];
  worth: number;
}

export function attacksIn(view: View, orders: readonly Order[]): MeleeAttack[] {
  return orders.flatMap(({ model, aims }) =>
    aims.flatMap(({ targets, reach }) =>
      survivors(view, targets).map((on, passed) => ({
        ...{ by: modelOf(view, model), on, reach },
        ...{ charged: hasCharged(view, model, on.id), penalty: -passed },
      })),
    ),
  );
}

const exchanges = perQuestion<Map<string, number>>();

function ordersWorth(view: View, orders: readonly Order[]): number {
  const known = exchanges(view, 'exchanges', () => new Map());
  return sumBy(byTarget(attacksIn(view, orders)), (attacks) => {
    const { on } = attacks[0] as MeleeAttack;
    const key = `${on.id} ${attacks.map(({ by, penalty }) => `${by.id} ${penalty}`)}`;
    return entryOf(known, key, () => exchangeWorth(view, attacks, enemiesTouching(view, on).length));
  });
}

/** All its attacks on one aim, its last on another, or none. */
function waysToAim({ aims, count }: Slate): Aim[][] {
  const allOn = (aim: Aim): Aim[] => Array<Aim>(aim.reach ? 1 : Math.max(1, count)).fill(aim);
  const near = count > 1 ? aims.filter(({ reach }) => !reach) : [];
  const split = near.flatMap((aim) => near.flatMap((last) => (last === aim ? [] : [allOn(aim).with(-1, last)])));
  return [...aims.map(allOn), ...split, []];
}

const fightPlans = perQuestion<AttackPlan>();

/** The best Fight that a model's Troop could make now. Each in turn takes its best aim, given the others'. */
export function fightPlanOf(view: View, member: Model): AttackPlan {
  return fightPlans(view, `${member.troop} ${member.side}`, () => {
    const slates = companyOf(view, member).flatMap((model) => (canFight(view, model) && slateOf(view, model)) || []);
    const ways = slates.map((slate) =>
      waysToAim(slate).map((aims): Order => ({ model: slate.model, aims, stances: [] })),
    );
    let orders = ways.map(
      (own) => own.find((order) => attacksIn(view, [order]).some(({ charged }) => charged)) ?? (own[0] as Order),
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
export function rowsFor(orders: readonly Order[]): Answer['rows'] {
  return Object.fromEntries(
    orders.flatMap(({ model, aims }) =>
      aims.length === 0 ? [[model, NONE]] : aims.map(({ id }, nth) => [nth === 0 ? model : `${model} ${nth + 1}`, id]),
    ),
  );
}

export function oddsAgainst(view: View, worth: number, orders: readonly Order[]): Evaluation {
  const [target] = survivors(
    view,
    orders.flatMap(({ aims }) => aims[0]?.targets ?? []),
  );
  return gaining(worth, `has good odds against ${target?.name ?? 'the enemy'}`);
}

function plainFight(intent: Intent): number {
  return ordersWorth(intent.view, boutOf(intent).orders);
}

/** `isReady` says that nothing is left to do before the Fight. Until then, exact odds would be wasted on it. */
export function fightTactics(isReady: (view: View, member: Model) => boolean): Tactics<Intent> {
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
      estimate: (intent) => oddsAgainst(intent.view, plainFight(intent), boutOf(intent).orders),
      evaluate(intent) {
        const [{ view, actor }, bout] = [intent, boutOf(intent)];
        const exact = isReady(view, actor)
          ? exactWorth(view, actor.side, (reckoning) =>
              fightEndings(reckoning, declared(view, bout.orders), bout, 'counted'),
            )
          : undefined;
        return oddsAgainst(view, exact ?? plainFight(intent), bout.orders);
      },
    },
    trample: {
      candidates: ({ view, actor }) =>
        nearestFirst(view, actor, enemiesOf(view, actor))
          .slice(0, TRAMPLES_TRIED)
          .map(({ id }) => ({ offer: 'trample', ...actingOf([actor]), target: id })),
      evaluate(intent) {
        const [{ view, actor }, plan] = [intent, tramplingOf(intent)];
        if (plan.refusal) return undefined;
        const orders = [{ model: actor.id, aims: plan.victims.map(aimAt), stances: [] }];
        const worth = exactWorth(view, actor.side, (reckoning) =>
          trampleEndings(reckoning, view, plan, { kind: 'trample', orders, passing: [] }),
        );
        return oddsAgainst(view, worth ?? ordersWorth(view, orders), orders);
      },
    },
  };
}
