// The questions that come outside a Troop's own Actions. Any that is not weighed here gets its usual answer.

import type { Answer, Choice } from '../../../engine/choices';
import type { Evaluation } from '../../../kit/strategy';
import { gaining } from '../../../kit/strategy';
import { declared, ordersIn } from '../procedures/combat/slates';
import { shotsOf } from '../procedures/combat/volley';
import { attacksOf, swingsOf } from '../queries/combat/melee';
import { activationOf } from '../queries/models';
import type { View } from '../state';
import { oddsAgainst } from './fights';
import { attacksWorth } from './wounds';

export function evaluateQuestion(view: View, { topic, side }: Choice, answer: Answer): Evaluation | undefined {
  if (topic === 'deploy')
    return answer.offer === 'auto-deploy' ? gaining(1, 'places the Troop in ranks, facing the enemy') : undefined;
  if (topic !== 'strike-back' && topic !== 'shoot-back') return undefined;
  const orders = ordersIn(activationOf(view).slates, answer);
  const then = declared(view, orders);
  const attacks =
    topic === 'shoot-back'
      ? shotsOf(view, orders, 'defender').flatMap((shot) => shot.attacks)
      : attacksOf(then, { kind: 'fight', orders: [], passing: [] }, swingsOf(orders, 'defender'));
  return oddsAgainst(view, attacksWorth(then, side, attacks), orders);
}
