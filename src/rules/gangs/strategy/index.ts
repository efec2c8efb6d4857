// What Gang Fight's positions and answers are worth to the computer.
import { ABILITY_TACTICS } from './abilities';
import '../abilities';
import { routeAnswers, type Strategy } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { actingIn } from '../queries/actions';
import { isInjured } from '../queries/models';
import { cloudsOf } from '../queries/sight';
import { shutDoors } from '../queries/table';
import type { State } from '../state';
import type { Force } from '../state/force';
import { type Combatant, combatantsOf } from './combatants';
import { distanceFor } from './distances';
import { DOORS } from './doors';
import { FIGHTS } from './fights';
import { goalsOf, weightsOf } from './goals';
import { MOVES } from './moves';
import { questionFor } from './questions';
import { SHOTS } from './shots';
import { SUPPORT } from './support';
import { threatOf } from './threat';

/** Rows that the candidates do not already fill in. */
const ROWS_TRIED = ['weapon', 'weapons', 'second', 'second-target', 'dice', 'direction'];

export const strategy: Strategy<Force, State, Combatant> = {
  combatants: combatantsOf,
  goals: goalsOf,
  weights: weightsOf,
  threat: threatOf,
  screens: (view) => ({ obstacles: shutDoors(view), clouds: cloudsOf(view) }),
  // The Seriously Injured have nowhere to get to, and crawl only for safety.
  distance: (view, { fighter, at }, to) => (isInjured(fighter) ? 0 : distanceFor(view, fighter, at, to)),
  actors: ({ choice }) => (choice.topic === 'deploy' ? [{ actor: choice.model }] : undefined),
  ...routeAnswers<Force, State, Acting>({
    contextOf: actingIn,
    tactics: { ...MOVES, ...SHOTS, ...FIGHTS, ...DOORS, ...SUPPORT, ...ABILITY_TACTICS },
    questionFor,
  }),
  triesRow: ({ id }) => ROWS_TRIED.includes(id),
};
