// Trample, which is a Fight Action of its own.

import { isTicked, targetAt, toggleRow } from '../../../engine/choices';
import { abilityNamed, having } from '../abilities';
import { type Order, stanceOf, stancesOpen } from '../procedures/combat/slates';
import { planTrample, type Trampling, trample } from '../procedures/combat/trample';
import { battling } from '../procedures/spending';
import { isWithin } from '../queries/contact';
import { combatRefusal, each } from '../queries/economy';
import { enemiesOf, modelOf, unitOf } from '../queries/models';
import { movOf } from '../queries/movement/allowance';
import { bound } from '../queries/notes';
import { type Action, type Intent, unlessAny } from './action';
import { movingRefusal } from './moves';

export function tramplingOf({ view, actor, answer: { target, at } }: Intent): Trampling {
  return planTrample(view, actor, target === undefined ? (at ?? actor.at) : modelOf(view, target).at);
}

/** The stances that leave the number of attacks alone. */
function trampleStances({ view, actor }: Intent): string[] {
  return stancesOpen(view, actor, 'attack', 1).flatMap(({ rule }) =>
    stanceOf(rule)?.attacks || stanceOf(rule)?.passing ? [] : rule,
  );
}

export function stancesTicked(intent: Intent): Order['stances'] {
  return trampleStances(intent).flatMap((rule) => (isTicked(intent.answer, rule) ? { rule, value: 1 } : []));
}

export const TRAMPLE: Action = {
  id: 'trample',
  label: 'Trample',
  icon: 'gavel',
  picks: 'point',
  direct: ['model'],
  unpickable: 'It tramples only an enemy on the ground, on a Standard base and within its MOV.',
  offer({ view, actor, models }) {
    if (models.length > 1 || having(view, actor, 'tramples').length === 0) return undefined;
    const targets = enemiesOf(view, actor)
      .filter(
        (enemy) =>
          enemy.layer === 'ground' &&
          unitOf(view, enemy).base === 'standard' &&
          isWithin(view, actor, enemy, movOf(view, actor)),
      )
      .map((enemy) => targetAt(enemy));
    const refusal =
      movingRefusal(view, actor) ??
      combatRefusal(view, actor, 'fight') ??
      (actor.layer === 'ground' ? undefined : 'It must be on the ground.') ??
      (bound(view, actor.id, 'no-fight').length > 0 ? 'It is too sick to Fight.' : undefined) ??
      unlessAny(targets, 'No enemy on a Standard base is near enough.');
    return { targets, refusal };
  },
  rows: (intent) =>
    trampleStances(intent).map((id) => toggleRow(intent.answer, { id, label: abilityNamed(id)?.name ?? id })),
  refusalOf: (intent) => tramplingOf(intent).refusal,
  spending: ({ actor }) => each([actor], 'fight'),
  *perform(intent) {
    const { view } = intent;
    const plan = tramplingOf(intent);
    const stances = stancesTicked(intent);
    yield* battling(view, TRAMPLE.spending(intent), () => trample(view, plan, stances));
  },
};
