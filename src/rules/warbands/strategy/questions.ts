// The questions that come outside a Troop's own Actions. Any that is not weighed here gets its usual answer.
import type { Answer, Choice } from '../../../engine/choices';
import { type AnyQuestion, type Evaluation, noChange, prefers } from '../../../kit/strategy';
import { shotsOf } from '../procedures/combat/volley';
import { ordersIn, withStances } from '../queries/combat/attack-forms';
import { attacksOf, swingsOf } from '../queries/combat/melee';
import { activationOf } from '../queries/models';
import type { View } from '../state';
import { oddsAgainst } from './fights';
import { attacksWorth } from './wounds';

function strikeBack(view: View, { topic, side }: Choice, answer: Answer): Evaluation {
  const orders = ordersIn(activationOf(view).slates, answer);
  const then = withStances(view, orders);
  const attacks =
    topic === 'shoot-back'
      ? shotsOf(view, orders, 'defender').flatMap((shot) => shot.attacks)
      : attacksOf(then, { kind: 'fight', orders: [], passing: [] }, swingsOf(orders, 'defender'));
  return oddsAgainst(view, attacksWorth(then, side, attacks), orders);
}

const QUESTIONS: Partial<Record<string, AnyQuestion<View>>> = {
  deploy: {
    candidates: (_view, _choice, { bare }) => [bare],
    evaluate: prefers('auto-deploy', 'places the Troop in ranks, facing the enemy'),
  },
  'strike-back': strikeBack,
  'shoot-back': strikeBack,
};

export function isAction({ topic }: Choice): boolean {
  return ['activate', 'act', 'scout', 'dominate'].includes(topic);
}

/** An offer that a side has beside its Troops' Actions only passes. */
export function questionFor(choice: Choice): AnyQuestion<View> | undefined {
  return isAction(choice) ? noChange : QUESTIONS[choice.topic];
}
