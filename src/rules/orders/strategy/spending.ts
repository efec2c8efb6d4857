// The active side's answers: which skills are tried, and what an Order, a token or the Lieutenant Order is spent on.

import type { Answer, Choice } from '../../../engine/choices';
import type { Decision } from '../../../engine/decision';
import { perModel } from '../../../kit/memory';
import type { Evaluation, MoveRange } from '../../../kit/strategy';
import { gaining, withGains } from '../../../kit/strategy';
import { listedAs } from '../actions';
import { budgetOf, STRIDES } from '../actions/moves';
import { courseOf } from '../queries/courses';
import { withOrder } from '../queries/intents';
import { findModel, isFit, modelOf } from '../queries/models';
import { SIDESTEP } from '../queries/shelter';
import { intentIn } from '../referee';
import type { State, View } from '../state';
import type { Force } from '../state/force';
import { goalOf } from './goals';
import { withGuesses } from './guesses';
import { crossesLane, estimateMove } from './moves';
import { evaluateSkill } from './skills';
import { suppressionCost } from './support';
import { turnsToCome } from './worth';

const WALKS = ['move', 'run', 'cautious'];
/** Seldom worth the search, and Climb and Jump would need places of their own. */
const UNTRIED = ['crawl', 'climb', 'jump', 'demolish', 'shut-door', 'lay-intuitively'];
/** An Order is not spent for less than this, nor a second skill declared. */
const [ORDER_COST, SKILL_COST] = [0.15, 0.03];

export function moveRangeFor(view: View, { topic }: Choice, bare: Answer): MoveRange | undefined {
  if (topic === 'dodge-move') return { course: courseOf(view, modelOf(view, bare.actor), 'apart'), inches: SIDESTEP };
  const stride = STRIDES.find(({ id }) => id === bare.offer);
  if (!stride) return undefined;
  const open = withOrder(view, bare);
  const model = modelOf(open, bare.actor);
  return { course: courseOf(open, model), inches: budgetOf(open, model, stride) - 0.02 };
}

export function candidatesFor(
  { view, choice }: Decision<Force, State>,
  bare: Answer,
  defaults: () => Answer[],
): Answer[] {
  const { offer, actor } = bare;
  if (choice.topic === 'deploy') return actor ? [] : [bare];
  if (UNTRIED.includes(offer) || offer === 'dive') return [];
  if (offer === 'idle') return choice.topic === 'second-skill' ? [bare] : [];
  const model = findModel(view, actor);
  if (model && offer === 'smoke') return [{ ...bare, at: model.at }];
  if (offer === 'lay') return defaults().slice(0, 3);
  const isWorthAttacking = ({ target }: Answer): boolean => {
    if (target === undefined && ['speculative', 'shoot-at-spot'].includes(offer)) return false;
    const victim = findModel(view, target);
    return (
      !victim ||
      isFit(victim) ||
      victim.kind === 'mine' ||
      !['shoot', 'shoot-at-spot', 'speculative', 'hack', 'strike', 'assault'].includes(offer)
    );
  };
  return defaults().filter(isWorthAttacking);
}

/** The Lieutenant Order gives the Lieutenant away, so it waits until the pool is dry and there is a use for it. */
function evaluateCommand(view: View, { offer, actor }: Answer): Evaluation | undefined {
  if (offer === 'end-turn') return {};
  const isPoolEmpty = view.state.turn.pool === 0;
  if (offer === 'convert')
    return isPoolEmpty ? gaining(0.8, 'frees an Order for a trooper with more to do') : undefined;
  const isNeeded = turnsToCome(view) < 2 || goalOf(view, modelOf(view, actor)) !== undefined;
  return isPoolEmpty && isNeeded ? gaining(0.5, 'gains one more Order') : undefined;
}

function withCosts(view: View, { topic }: Choice, { actor }: Answer, evaluation: Evaluation): Evaluation {
  const costs =
    topic === 'order'
      ? [...suppressionCost(view, modelOf(view, actor)), { worth: -ORDER_COST, reason: 'saves an Order' }]
      : [{ worth: -SKILL_COST, reason: 'keeps still' }];
  return withGains(evaluation, ...costs);
}

const evaluateExactly = perModel((view: View, { choice, answer }: { id: string; choice: Choice; answer: Answer }) => {
  const intent = intentIn(view, choice, answer);
  if (!intent || intent.refusal) return undefined;
  return withCosts(view, choice, answer, evaluateSkill(withGuesses(withOrder(view, answer)), intent));
});

export function evaluateAnswer(view: View, choice: Choice, answer: Answer): Evaluation | undefined {
  if (!listedAs(answer.offer)) return evaluateCommand(withGuesses(view), answer);
  return answer.offer === 'idle' ? {} : evaluateExactly(view, { id: JSON.stringify(answer), choice, answer });
}

export function estimateAnswer(view: View, choice: Choice, answer: Answer): Evaluation | undefined {
  const { offer, actor = '', at } = answer;
  if (!at || !WALKS.includes(offer)) return evaluateAnswer(view, choice, answer);
  const open = withGuesses(withOrder(view, answer));
  if (offer === 'cautious')
    return crossesLane(open, modelOf(open, actor), at)
      ? withCosts(view, choice, answer, { moves: [{ model: actor, at }] })
      : undefined;
  return withCosts(view, choice, answer, estimateMove(open, actor, at, offer === 'move' && choice.topic === 'order'));
}
