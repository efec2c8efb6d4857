// What this rule set's positions and answers are worth to the computer.
import '../abilities';
import { routeAnswers, type Strategy } from '../../../kit/strategy';
import { cloudAt } from '../queries/sight/lines';
import { fittingsIn } from '../queries/table';
import type { State } from '../state';
import type { Force } from '../state/force';
import { actingsIn } from './actors';
import { type Combatant, combatantsOf } from './combatants';
import { distanceFor, goalsOf, weightsOf } from './goals';
import { withGuesses } from './guesses';
import { questionFor } from './questions';
import { anyOffer, type Spending, TACTICS } from './spending';
import { threatOf } from './threat';

export const strategy: Strategy<Force, State, Combatant> = {
  combatants: combatantsOf,
  goals: (view, side) => goalsOf(withGuesses(view), side),
  weights: weightsOf,
  threat: (view, attacker, target, line) => threatOf(view, attacker.model, target.model, line),
  screens: (view) => ({ obstacles: fittingsIn(view), clouds: view.state.smoke.map(({ at }) => cloudAt(at)) }),
  distance: (view, { model, at }, to) => distanceFor(withGuesses(view), model, at, to),
  actors: actingsIn,
  ...routeAnswers<Force, State, Spending>({
    contextOf: (view, choice) =>
      choice.topic === 'order' || choice.topic === 'second-skill' ? { view, choice } : undefined,
    tactics: TACTICS,
    otherwise: anyOffer,
    questionFor,
  }),
  triesRow: ({ id }) => id !== 'from',
};
