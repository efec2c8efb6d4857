// F1: the whole Troop’s Fight is declared in one panel.
import { uniq, uniqBy } from 'es-toolkit';
import { targetAt } from '../../../engine/choices';
import { perQuestion } from '../../../kit/memory';
import { fight } from '../procedures/combat/fight';
import { spendCombatAction } from '../procedures/spending';
import { having, immuneRefusal } from '../queries/abilities';
import {
  actingWith,
  combatRefusal,
  isDominated,
  lateRefusal,
  pairedBy,
  resolving,
  spendRefusal,
} from '../queries/actions';
import {
  formRows,
  ordersIn,
  passingAction,
  stanceOf,
  stancesOpen,
  withImmunities,
} from '../queries/combat/attack-forms';
import { aimsOf, attackCount, type MeleeExchange } from '../queries/combat/melee';
import { enemiesTouching, isPlacedToFight } from '../queries/contact';
import { modelIdsIn, modelOf, survivors, tracksLeft } from '../queries/models';
import { hasCharged, notesWith } from '../queries/notes';
import { hiddenFrom } from '../queries/sight';
import type { Aim, AttackForm, Model, View } from '../state';
import { keyed, record } from '../state/record';
import { type Acting, type Action, ableAmong } from './action';

const NO_ATTACK = 'It has no attack to make.';

function joinsInPassing(view: View, model: Model): string | undefined {
  return having(view, model, 'joinsInPassing', 'melee').find((b) => b.ability.joinsInPassing(b))?.ability.id;
}

function fightRefusal(view: View, model: Model): string | undefined {
  const unready = joinsInPassing(view, model)
    ? undefined
    : (spendRefusal(view, model) ?? combatRefusal(view, model, 'fight'));
  const refusal = lateRefusal(view, model, 'fight') ?? unready;
  if (refusal) return refusal;
  if (!isPlacedToFight(view, model)) return 'It is not in contact with an enemy.';
  return formOf(view, model) ? undefined : aimlessRefusal(view, model);
}

/** Why a model that is placed to Fight has nothing to roll. */
function aimlessRefusal(view: View, model: Model): string {
  if (notesWith(view, model.id, 'no-fight').length > 0) return 'It is too sick to Fight.';
  const [enemy] = enemiesTouching(view, model);
  if (!enemy)
    return joinsInPassing(view, model) ? 'An attack in passing must be on a model that it touches.' : NO_ATTACK;
  return barredRefusal(view, model, enemy);
}

/** Why a model makes no attack on an enemy that it touches. */
function barredRefusal(view: View, model: Model, enemy: Model): string {
  const sweeps = having(view, model, 'sweepPenalty', 'melee').map(({ ability }) => ability.id);
  return (
    immuneRefusal(view, enemy, [...meansOf(view, model), ...sweeps]) ??
    hiddenFrom(view, enemy, { by: model, kind: 'melee' }) ??
    NO_ATTACK
  );
}

/** The abilities without which it could not join the Fight. */
function meansOf(view: View, model: Model): (string | undefined)[] {
  return [joinsInPassing(view, model), pairedBy(view, model, 'fight')];
}

export function formOf(view: View, model: Model): AttackForm | undefined {
  const isSick = notesWith(view, model.id, 'no-fight').length > 0;
  const rush = joinsInPassing(view, model);
  const means = meansOf(view, model);
  const aims = aimsOf(view, model)
    .filter(({ reach }) => (reach ? !rush : !isSick))
    .filter(({ targets }) => !survivors(view, targets).some((target) => immuneRefusal(view, target, means)));
  const count = rush ? 1 : attackCount(view, model);
  const hasOneAttack = rush !== undefined || aims.every(({ reach }) => reach);
  const stances = stancesOpen(view, model, 'attack', count).filter(({ rule }) => {
    const { attacks, passing } = stanceOf(rule) ?? {};
    return !(hasOneAttack && attacks) && !(passing && isSick);
  });
  const form = withImmunities(view, { model: model.id, label: model.name, count, aims, stances, optional: true });
  const hasAttack = count > 0 || passingAction({ stances: form.stances.map(({ rule }) => ({ rule, value: 1 })) });
  return aims.length > 0 && hasAttack ? form : undefined;
}

export function canFight(view: View, model: Model): boolean {
  return fightRefusal(view, model) === undefined;
}

const panels = perQuestion<AttackForm[]>();

/** Each model goes for the enemy that it Charged, or else the one that was clicked, or else the weakest. */
function formsOf({ view, actor, answer: { target } }: Acting): AttackForm[] {
  return panels(view, `${actor.troop} ${isDominated(actor) && actor.id} ${target}`, () =>
    actingWith(view, actor).flatMap((model) => {
      const form = canFight(view, model) ? formOf(view, model) : undefined;
      if (!form) return [];
      const isSweeping = form.aims.some(({ targets }) => targets.length > 1);
      const rank = ({ targets: [id = ''] }: Aim): number =>
        hasCharged(view, model.id, id) ? -2 : id === target ? -1 : tracksLeft(view, modelOf(view, id));
      return isSweeping ? form : { ...form, aims: form.aims.toSorted((a, b) => rank(a) - rank(b)) };
    }),
  );
}

export function exchangeOf(intent: Acting): MeleeExchange {
  const orders = ordersIn(formsOf(intent), intent.answer);
  const passing = orders.filter(
    (order) => passingAction(order) || joinsInPassing(intent.view, modelOf(intent.view, order.model)),
  );
  return { kind: 'fight', orders, passing: modelIdsIn(passing) };
}

export function fightTargets(view: View, fighters: readonly Model[]): Model[] {
  const ids = fighters.flatMap((model) => formOf(view, model)?.aims.flatMap(({ targets }) => targets) ?? []);
  return survivors(view, uniq(ids)).filter(({ side }) => side !== fighters[0]?.side);
}

export const FIGHT: Action = {
  id: 'fight',
  suitsDominated: true,
  label: 'Fight',
  icon: 'swords',
  hotkey: 4,
  picks: 'model',
  direct: ['model'],
  unpickable: 'It is not in contact with that model, and has no Reach to it.',
  offer({ view, actor, models }) {
    const { refusal } = ableAmong(models, (model) => fightRefusal(view, model));
    const fighters = refusal ? [] : actingWith(view, actor).filter((model) => canFight(view, model));
    const open = fightTargets(view, fighters);
    const barred = (refusal ? [] : models).flatMap((model) =>
      enemiesTouching(view, model).flatMap((enemy) =>
        open.includes(enemy) ? [] : targetAt(enemy, fightRefusal(view, model) ?? barredRefusal(view, model, enemy)),
      ),
    );
    const targets = [...open.map((enemy) => targetAt(enemy)), ...uniqBy(barred, ({ model }) => model)];
    return { targets, refusal };
  },
  rows: (intent) => formRows(formsOf(intent), intent.answer),
  refusalOf(intent) {
    const { orders } = exchangeOf(intent);
    const doubled = orders.find(
      (order) => passingAction(order) && order.stances.some(({ rule }) => stanceOf(rule)?.attacks),
    );
    if (doubled) return `${modelOf(intent.view, doubled.model).name} makes exactly one attack in passing.`;
    return orders.length > 0 ? undefined : 'Someone must attack.';
  },
  spending: (intent) =>
    keyed(exchangeOf(intent).orders, (order) => [
      order.model,
      joinsInPassing(intent.view, modelOf(intent.view, order.model)) ? [] : [passingAction(order) ?? 'fight'],
    ]),
  *perform(intent) {
    const { view, actor } = intent;
    const exchange = exchangeOf(intent);
    const rushes = keyed(exchange.orders, ({ model }) => [model, joinsInPassing(view, modelOf(view, model))]);
    const spending = FIGHT.spending(intent);
    const [{ orders }, patch] = [exchange, resolving(view, actor, 'fight')];
    yield* record({ name: 'fights', rule: 'action-fight', model: orders[0]?.model, count: orders.length, patch });
    for (const [model, rule] of Object.entries(rushes))
      if (rule) yield* record({ name: 'declares', rule, model, thing: rule });
    yield* spendCombatAction(view, spending, () => fight(view, exchange));
  },
};
