// What Warbands' positions and answers are worth to the computer.
import { routeAnswers, type Strategy } from '../../../kit/strategy';
import { intentOf } from '../actions';
import type { Acting } from '../actions/action';
import { stanceOf } from '../queries/combat/attack-forms';
import { shutDoors } from '../queries/sight';
import type { State } from '../state';
import type { Force } from '../state/force';
import { CHARGE_TACTICS } from './charges';
import { type Combatant, combatantsOf } from './combatants';
import { fightTactics } from './fights';
import { distanceFor, goalsOf, weightsOf } from './goals';
import { MOVE_TACTICS } from './moves';
import { isReady, PREPARATION_TACTICS } from './preparations';
import { isAction, questionFor } from './questions';
import { volleyTactics } from './shots';
import { SPELL_TACTICS } from './spells';
import { SUPPORT_TACTICS } from './support';
import { threatOf } from './threat';
import '../abilities';

export const strategy: Strategy<Force, State, Combatant> = {
  combatants: combatantsOf,
  goals: goalsOf,
  weights: weightsOf,
  threat: threatOf,
  screens: (view) => ({ obstacles: shutDoors(view) }),
  distance: (view, { models, at }, to) => distanceFor(view, models[0], at, to),
  // A Troop is weighed as a whole, since it has one Fight and one Volley.
  actors: ({ choice }) =>
    choice.topic === 'deploy'
      ? [{ actor: choice.model }]
      : choice.groups?.map((group) => ({ actor: group[0], ...(group.length > 1 && { group }) })),
  ...routeAnswers<Force, State, Acting>({
    contextOf: (view, choice, answer) => (isAction(choice) ? intentOf(view, answer) : undefined),
    tactics: {
      ...MOVE_TACTICS,
      ...CHARGE_TACTICS,
      ...PREPARATION_TACTICS,
      ...fightTactics(isReady),
      ...volleyTactics(isReady),
      ...SPELL_TACTICS,
      ...SUPPORT_TACTICS,
    },
    questionFor,
  }),
  // The candidates aim every attack, which leaves the stances.
  // Swift Attack gives up attacks for a Move that is not weighed.
  triesRow({ id }, choice) {
    const stance = stanceOf(id.split(' ').at(-1) ?? '');
    return !isAction(choice) || (stance !== undefined && !stance.passing);
  },
};
