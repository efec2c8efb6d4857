// The active side's answers: which skills are tried, and what an Order, a token or the Lieutenant Order is spent on.

import type { Answer, Choice } from '../../../engine/choices';
import { perModel } from '../../../kit/memory';
import { type Evaluation, gaining, noChange, type Tactic, type Tactics, withGains } from '../../../kit/strategy';
import { teamPicked } from '../abilities/fireteam/forming';
import { declarableOf } from '../queries/abilities';
import { findModel, isFit, modelOf } from '../queries/models';
import { courseOf } from '../queries/movement/courses';
import { budgetOf } from '../queries/movement/moves';
import { teamOf } from '../queries/turns/fireteams';
import { intentIn, withOrder } from '../queries/turns/intents';
import { poolFor } from '../queries/turns/pool';
import type { View } from '../state';
import { MOVES } from '../state/abilities';
import { evaluateArrival } from './arrivals';
import { goalOf } from './goals';
import { withGuesses } from './guesses';
import { crossesLane, estimateMove } from './moves';
import { evaluateSkill } from './skills';
import { MEMBER_WORTH, suppressionCost } from './support';
import { turnsToCome } from './worth';

/** The choice of an Order's first or second skill. */
export interface Spending {
  view: View;
  choice: Choice;
}

/** An Order is not spent for less than this, nor a second skill declared. */
const [ORDER_COST, SKILL_COST] = [0.15, 0.03];

/** The Lieutenant Order gives the Lieutenant away, so it waits until the pool is dry and there is a use for it. */
function evaluateCommand(view: View, { offer, actor }: Answer): Evaluation | undefined {
  if (offer === 'end-turn') return {};
  const isPoolEmpty = poolFor(view, modelOf(view, actor)) === 0;
  if (offer === 'convert')
    return isPoolEmpty ? gaining(0.8, 'frees an Order for a trooper with more to do') : undefined;
  const isNeeded = turnsToCome(view) < 2 || goalOf(view, modelOf(view, actor)) !== undefined;
  return isPoolEmpty && isNeeded ? gaining(0.5, 'gains one more Order') : undefined;
}

function withCosts({ view, choice }: Spending, { actor }: Answer, evaluation: Evaluation): Evaluation {
  const costs =
    choice.topic === 'order'
      ? [...suppressionCost(view, modelOf(view, actor)), { worth: -ORDER_COST, reason: 'saves an Order' }]
      : [{ worth: -SKILL_COST, reason: 'keeps still' }];
  return withGains(evaluation, ...costs);
}

const evaluateExactly = perModel((view: View, { choice, answer }: { id: string; choice: Choice; answer: Answer }) => {
  const intent = intentIn(view, choice, answer);
  if (!intent || intent.refusal) return undefined;
  return withCosts({ view, choice }, answer, evaluateSkill(withGuesses(withOrder(view, answer)), intent));
});

/** A skill is evaluated by its exact odds, and anything else as a command. */
export const anyOffer: Tactic<Spending> = {
  moveRange({ view }, bare) {
    const moveSkill = MOVES.find(bare.offer);
    if (!moveSkill) return undefined;
    const open = withOrder(view, bare);
    const model = modelOf(open, bare.actor);
    return { course: courseOf(open, model), inches: budgetOf(open, model, moveSkill) - 0.02 };
  },
  evaluate: ({ view, choice }, answer) =>
    declarableOf(answer.offer)
      ? evaluateExactly(view, { id: JSON.stringify(answer), choice, answer })
      : evaluateCommand(withGuesses(view), answer),
};

function trying(candidates: Tactic<Spending>['candidates']): Tactic<Spending> {
  return { ...anyOffer, candidates };
}

const walking: Tactic<Spending> = {
  ...anyOffer,
  estimate(spending, answer) {
    const { offer, actor = '', at } = answer;
    if (!at) return anyOffer.evaluate(spending, answer);
    const open = withGuesses(withOrder(spending.view, answer));
    const mayAnswer = offer === 'move' && spending.choice.topic === 'order';
    if (offer !== 'cautious') return withCosts(spending, answer, estimateMove(open, actor, at, mayAnswer));
    const slipsBy = crossesLane(open, modelOf(open, actor), at);
    return slipsBy ? withCosts(spending, answer, { moves: [{ model: actor, at }] }) : undefined;
  },
};

function isWorthAttacking(view: View, { target }: Answer): boolean {
  const victim = findModel(view, target);
  return !victim || isFit(victim) || victim.kind === 'mine';
}

const attacking = trying(({ view }, { defaults }) => defaults().filter((answer) => isWorthAttacking(view, answer)));
/** Only spots where an enemy stands are tried. */
const attackingSpot = trying(({ view }, { defaults }) =>
  defaults().filter((answer) => answer.target !== undefined && isWorthAttacking(view, answer)),
);

const arriving: Tactic<Spending> = { evaluate: ({ view }, answer) => evaluateArrival(withGuesses(view), answer) };

/** A token buys a team that has the extra die, and more members than it had. */
function evaluateForming(view: View, answer: Answer): Evaluation | undefined {
  const leader = modelOf(view, answer.actor);
  const [{ length }, before] = [teamPicked(view, leader, answer), teamOf(view, leader).length];
  return length > Math.max(2, before) ? gaining(MEMBER_WORTH * (length - before), 'links a Fireteam') : undefined;
}

/** Seldom worth the search, and Climb and Jump would need places of their own. */
const UNTRIED = ['crawl', 'climb', 'jump', 'demolish', 'shut-door', 'lay-intuitively'];

export const TACTICS: Tactics<Spending> = {
  move: walking,
  run: walking,
  cautious: walking,
  shoot: attacking,
  hack: attacking,
  strike: attacking,
  assault: attacking,
  'shoot-at-spot': attackingSpot,
  speculative: attackingSpot,
  smoke: trying(({ view }, { bare }) => [{ ...bare, at: modelOf(view, bare.actor).at }]),
  lay: trying((_, { defaults }) => defaults().slice(0, 3)),
  'walk-on': arriving,
  'combat-jump': arriving,
  'form-fireteam': { evaluate: ({ view }, answer) => evaluateForming(view, answer) },
  idle: { candidates: ({ choice }, { bare }) => (choice.topic === 'second-skill' ? [bare] : []), evaluate: noChange },
  ...Object.fromEntries(UNTRIED.map((offer) => [offer, trying(() => [])])),
};
