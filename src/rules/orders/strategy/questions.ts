// The choices that spend no Order: who leads, who goes first, deployment, reactions, Guts and Dodge moves.

import { pointDistance } from '../../../battlefield/geometry/distance';
import type { Choice } from '../../../engine/choices';
import {
  type AnswerEvaluator,
  type AnyQuestion,
  always,
  type Evaluation,
  gaining,
  prefers,
  prefersSuggested,
} from '../../../kit/strategy';
import { hasErrands } from '../../../kit/strategy/objectives';
import { dodgeMoveOf } from '../procedures/dodge-move';
import { enemiesOf, isActive, isFit, modelOf, unitOf } from '../queries/models';
import { courseOf } from '../queries/movement/courses';
import { DODGE_INCHES, shelterFrom } from '../queries/movement/shelter';
import { mayHide } from '../queries/secrets';
import { forwardSkillOf } from '../queries/set-up/placing';
import { sees } from '../queries/sight/lines';
import { membersIn } from '../queries/turns/intents';
import type { Model, View } from '../state';
import { withGuesses } from './guesses';
import { evaluateReactions } from './reactions';
import { gainsOfSectors, nearestEnemy } from './support';
import { ordersFor } from './worth';

/** A Lieutenant who is hidden or down at the start of a turn costs the side its pool. */
const lieutenant: AnswerEvaluator<View> = (view, _, { offer }) => {
  const model = modelOf(view, offer);
  const { wip, arm, training } = unitOf(view, model);
  const enemy = model.status === 'on-table' ? nearestEnemy(view, model) : undefined;
  const safety = enemy ? Math.min(4, pointDistance(enemy.at, model.at) / 5) : forwardSkillOf(view, model) ? 0 : 3;
  const wouldHide = !enemy && mayHide(view, model);
  const toughness = model.wounds + arm / 3 + (model.marker ? 1 : 0) + (training === 'regular' ? 1 : 0);
  return gaining(
    wouldHide ? 0 : safety + toughness + wip / 2,
    'puts a steady trooper in command, and one hard to get at',
  );
};

const turnOrder: AnswerEvaluator<View> = (view, _, { offer }) => {
  if (!hasErrands(view)) return offer === 'first' ? gaining(1, 'strikes first') : {};
  return offer === 'second' ? gaining(1, 'has the last word before each round is scored') : {};
};

function stepTo(view: View, model: Model, at: Model['at']): Evaluation {
  return { moves: [{ model: model.id, at }], gains: gainsOfSectors(view, model, at) };
}

const guts: AnswerEvaluator<View> = (view, choice, { offer }) => {
  const model = modelOf(view, choice.model);
  if (offer === 'stand') {
    const isBusy = model.suppressing !== null || ordersFor(view, model) > 0;
    return gaining(
      isBusy ? 2 : 0.4,
      isActive(view, model) ? 'keeps its place to act again' : 'keeps watch on its lane',
    );
  }
  const attackers = isActive(view, model)
    ? enemiesOf(view, model).filter((enemy) => sees(view, enemy, model))
    : membersIn(view);
  const move = shelterFrom(view, model, attackers.filter(isFit));
  return move ? stepTo(view, model, move.end.at) : {};
};

const dodgeMove: AnswerEvaluator<View> = (view, _, answer) => {
  const model = modelOf(view, answer.actor);
  if (answer.offer === 'stay') return gaining(0.1, 'is well placed as it is');
  const move = answer.offer === 'duck' ? dodgeMoveOf(view, model, answer) : undefined;
  const at = typeof move === 'object' ? move.end.at : answer.at;
  return at ? stepTo(view, model, at) : undefined;
};

/** It is asked with the enemy's markers guessed at. */
function guessing(question: AnswerEvaluator<View>): AnswerEvaluator<View> {
  return (view, choice, answer) => question(withGuesses(view), choice, answer);
}

const reactions = guessing((view, _, answer) => evaluateReactions(view, answer));

const QUESTIONS: Partial<Record<string, AnyQuestion<View>>> = {
  lieutenant: guessing(lieutenant),
  initiative: turnOrder,
  'turn-order': turnOrder,
  fireteam: prefersSuggested('links the largest Fireteam', {}),
  ground: prefersSuggested('sees the enemy deploy first', {}),
  deploy: {
    candidates: (_view, _choice, { bare }) => [bare],
    evaluate: always(1, 'spreads the squad along the front, behind cover'),
  },
  react: reactions,
  'react-unseen': reactions,
  guts: guessing(guts),
  warning: prefers('turn', 'lets them react to the next Order', {}),
  'dodge-move': {
    moveRange: (view, { actor }) => ({ course: courseOf(view, modelOf(view, actor), 'apart'), inches: DODGE_INCHES }),
    candidates: (_view, _choice, { bare, defaults }) => (bare.offer === 'dive' ? [] : defaults()),
    evaluate: guessing(dodgeMove),
  },
};

export function questionFor({ topic }: Choice): AnyQuestion<View> | undefined {
  return QUESTIONS[topic];
}
