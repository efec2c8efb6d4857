// Actions outside the usual limits: reactions, and those that a Fight or a Command earns.

import { type Answer, isOpen } from '../../../../engine/choices';
import { decide, type Procedure } from '../../../../engine/procedure';
import { ACTIONS, actingIn, DECLINE, offersOf } from '../../queries/actions';
import type { View } from '../../state';
import { record } from '../../state/record';
import { judgeAction } from '../missions';
import type { Question } from '../questions';

/** An attack on the enemy who caused it is preselected, so that the usual answer is one key. Declining never is. */
export function suggestionFor(view: View, question: Question): Answer | undefined {
  const [actor, another] = question.actors ?? [];
  const attacks = actor && !another ? offersOf(view, question, actor).filter((offer) => offer.picks !== 'spot') : [];
  const offer = attacks.find(isOpen);
  const target = offer?.targets?.find(isOpen);
  return offer && target && { offer: offer.id, actor, target: target.model, cube: target.cube };
}

/** Nothing if the player declines. */
export function* askFreeAction(game: View, question: Question): Procedure<Answer | undefined> {
  const actors = question.actors?.filter((id) => offersOf(game, question, id).some(isOpen));
  const answer = yield* decide({ ...question, actors, suggested: suggestionFor(game, { ...question, actors }) });
  if (answer.offer !== DECLINE) return answer;
  const { topic, side, model } = question;
  // A Command's question names the commander, who is not the one to act.
  const told =
    topic === 'commanded'
      ? { rule: 'command' }
      : { rule: topic === 'reaction' ? 'overwatch-reaction' : 'fight-free-action', model };
  yield* record({
    name: 'forgoes-action',
    ...told,
    side,
    thing: topic === 'reaction' ? 'action in reply' : 'free action',
  });
  return undefined;
}

export function* takeFreeAction(game: View, question: Question, answer: Answer): Procedure {
  yield* ACTIONS.get(answer.offer).perform(actingIn(game, question, answer.actor), answer);
  yield* judgeAction(game);
}
