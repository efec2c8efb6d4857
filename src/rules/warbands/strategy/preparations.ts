// Actions that better the Fight or Volley to come. Each counts that attack as its own, and so goes before it.

import { perQuestion } from '../../../kit/memory';
import { gaining, type Tactic, type Tactics } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { canFight } from '../actions/fight';
import { shootingRefusal } from '../actions/shoot';
import { specialtyOf } from '../actions/specialties';
import { INSPIRED } from '../actions/support';
import { bonusesTo, exemption } from '../queries/abilities';
import { actingWith, actionsLeft } from '../queries/actions';
import { is, unitOf } from '../queries/models';
import type { Model, Note, View } from '../state';
import { chargePlanOf } from './charges';
import { actingOf } from './combatants';
import { fightPlanOf } from './fights';
import { volleyPlanOf } from './shots';
import { havingNoted, havingSpent } from './worth';

/** Less than this is not worth a step. */
const LEAST_GAIN = 0.05;

interface Preparation {
  reason: string;
  /** Whether a model with both its Actions would take it. */
  suits(view: View, model: Model): boolean;
  /** The game afterwards. */
  suppose(view: View, models: readonly Model[]): View;
}

function readying(rule: string, reason: string, more?: Partial<Note>): Preparation {
  return {
    reason,
    suits: (view, model) => specialtyOf(view, model, rule).length > 0 && !shootingRefusal(view, model),
    suppose: (view, models) => havingNoted(view, models, { rule, ...more }),
  };
}

function attacksNow(view: View, member: Model): boolean {
  const orders = [...fightPlanOf(view, member).orders, ...volleyPlanOf(view, member).orders];
  return orders.some(({ model, aims }) => model === member.id && aims.length > 0);
}

const PREPARATIONS: Record<string, Preparation> = {
  focus: {
    reason: 'adds 1 to the attacks to come',
    suits: (view, model) =>
      !is(model, 'shaken') &&
      !exemption(view, model, 'action-focus') &&
      (canFight(view, model) || (attacksNow(view, model) && !bonusesTo(view, model, 'actionsToShoot')[0])),
    suppose: (view, models) => havingNoted(view, models, { rule: 'action-focus' }),
  },
  inspire: {
    reason: 'adds 1 to the whole Troop’s attacks',
    suits: (view, model) => ['warlord', 'captain'].includes(unitOf(view, model).rank) && canFight(view, model),
    suppose(view, models) {
      const followers = actingWith(view, models[0] as Model).filter((model) => !models.includes(model));
      return havingNoted(view, followers, INSPIRED);
    },
  },
  'rapid-shot': readying('rapid-shot', 'looses more shots', { effect: 'shots', value: -1 }),
  'indirect-shot': readying('indirect-shot', 'lobs its shots at an enemy that it cannot see'),
};

function attackWorth(view: View, member: Model): number {
  return fightPlanOf(view, member).worth + volleyPlanOf(view, member).worth;
}

interface Prepared {
  models: Model[];
  gain: number;
}

const plans = perQuestion<Prepared>();

function gainOf(view: View, id: string, models: readonly Model[]): number {
  const [member] = models;
  const then = member && PREPARATIONS[id]?.suppose(havingSpent(view, models, id), models);
  return member && then ? attackWorth(then, member) - attackWorth(view, member) : 0;
}

/** Focus is left to those that have nothing better to spend the Action on. */
function planOf(view: View, member: Model, id: string): Prepared {
  return plans(view, `${member.troop} ${member.side} ${id}`, () => {
    const rivals = id === 'focus' ? Object.keys(PREPARATIONS).filter((other) => other !== id) : [];
    const busy = rivals
      .map((other) => planOf(view, member, other))
      .filter(({ models, gain }) => gain > Math.max(LEAST_GAIN, gainOf(view, id, models)))
      .flatMap(({ models }) => models);
    const models = actingWith(view, member).filter(
      (model) => actionsLeft(view, model) > 1 && !busy.includes(model) && PREPARATIONS[id]?.suits(view, model),
    );
    return { models, gain: gainOf(view, id, models) };
  });
}

/** Whether nothing is left that would better the Troop's attack. */
export function isReady(view: View, member: Model): boolean {
  const isPrepared = Object.keys(PREPARATIONS).every((id) => planOf(view, member, id).gain < LEAST_GAIN);
  return isPrepared && chargePlanOf(view, member).gain <= 0;
}

function preparing(id: string, { reason }: Preparation): Tactic<Acting> {
  return {
    candidates({ view, actor }) {
      const { models, gain } = planOf(view, actor, id);
      return gain < LEAST_GAIN ? [] : [{ offer: id, ...actingOf(models) }];
    },
    evaluate: ({ view, actor }) => gaining(attackWorth(view, actor) + planOf(view, actor, id).gain, reason),
  };
}

/** What an Action that does not get in the way of its takers' attack is worth, if it should go before that. */
export function beforeAttacking(view: View, models: readonly Model[]): number {
  const [member] = models;
  return member && models.every((model) => actionsLeft(view, model) > 1 && attacksNow(view, model))
    ? attackWorth(view, member)
    : 0;
}

export const PREPARATION_TACTICS: Tactics<Acting> = Object.fromEntries(
  Object.entries(PREPARATIONS).map(([id, preparation]) => [id, preparing(id, preparation)]),
);
