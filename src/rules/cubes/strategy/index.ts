// What this rule set's positions and answers are worth to the computer.
import '../abilities';
import '../actions';
import { floorCentre } from '../../../battlefield/geometry/grid';
import { routeAnswers, type Strategy } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { actingIn } from '../queries/actions';
import { SMOKE, smokeId } from '../queries/sight';
import type { State } from '../state';
import type { Force } from '../state/force';
import { type Combatant, combatantsOf } from './combatants';
import { distanceFor } from './distances';
import { FIGHTS } from './fights';
import { goalsOf, weightsOf } from './goals';
import { MOVES } from './moves';
import { questionFor } from './questions';
import { SHOTS } from './shots';
import { SUPPORT } from './support';
import { threatOf } from './threat';

/** Its candidates settle the other rows. */
const ROWS_TRIED = ['card', 'ammo', 'ap-ammo', 'patient'];

export const strategy: Strategy<Force, State, Combatant> = {
  combatants: combatantsOf,
  goals: goalsOf,
  weights: weightsOf,
  threat: (_, attacker, target, line) => threatOf(attacker, target, line),
  screens: ({ state }) => ({
    obstacles: state.smoke.map((cube) => ({
      id: smokeId(cube),
      body: { shape: SMOKE, at: floorCentre(cube), facing: 0 },
    })),
  }),
  distance: distanceFor,
  // The table's own deployment already spreads a side out and hides its best models.
  actors: ({ choice }) => (choice.topic === 'deploy' ? [] : undefined),
  ...routeAnswers<Force, State, Acting>({
    contextOf: (view, choice, { actor }) => (actor === undefined ? undefined : actingIn(view, choice, actor)),
    tactics: { ...MOVES, ...SHOTS, ...FIGHTS, ...SUPPORT },
    questionFor,
  }),
  triesRow: ({ id }) => ROWS_TRIED.includes(id),
};
