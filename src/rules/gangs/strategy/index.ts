// What Gang Fight's positions and answers are worth to the computer.
import type { Answer, Choice } from '../../../engine/choices';
import type { Strategy } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { isInjured, modelOf } from '../queries/models';
import { cloudsOf } from '../queries/sight';
import { shutDoors } from '../queries/table';
import type { State, View } from '../state';
import type { Force } from '../state/force';
import { type Combatant, combatantsOf, threatOf } from './combatants';
import { distanceFor } from './distances';
import { DOORS } from './doors';
import { FIGHTS } from './fights';
import { goalsOf, weightsOf } from './goals';
import { MOVES } from './moves';
import { evaluateQuestion } from './questions';
import { SHOTS } from './shots';
import { SUPPORT } from './support';
import type { Tactics } from './tactic';

/** An offer that is not here is never taken. */
const TACTICS: Partial<Tactics> = { ...MOVES, ...SHOTS, ...FIGHTS, ...DOORS, ...SUPPORT };

/** Rows that the candidates do not already fill in. */
const ROWS_TRIED = ['weapon', 'weapons', 'second', 'dice'];

function actingOf(view: View, choice: Choice, { actor }: Answer): Acting {
  return { view, choice, fighter: modelOf(view, actor) };
}

export const strategy: Strategy<Force, State, Combatant> = {
  combatants: combatantsOf,
  goals: goalsOf,
  weights: weightsOf,
  threat: threatOf,
  screens: (view) => ({ obstacles: shutDoors(view), clouds: cloudsOf(view) }),
  // The Seriously Injured have nowhere to get to, and crawl only for safety.
  distance: (view, { fighter, at }, to) => (isInjured(fighter) ? 0 : distanceFor(view, fighter, at, to)),
  actors: ({ choice }) => (choice.topic === 'deploy' ? [{ actor: choice.model }] : undefined),
  moveRange: (view, choice, bare) => TACTICS[bare.offer]?.moveRange?.(actingOf(view, choice, bare)),
  candidates({ view, choice }, bare, defaults) {
    if (choice.offers) return defaults();
    const tactic = TACTICS[bare.offer];
    return tactic ? (tactic.candidates?.(actingOf(view, choice, bare), bare, defaults) ?? defaults()) : [];
  },
  estimate(view, choice, answer) {
    if (choice.offers) return evaluateQuestion(view, choice, answer.offer);
    const tactic = TACTICS[answer.offer];
    return (tactic?.estimate ?? tactic?.evaluate)?.(actingOf(view, choice, answer), answer);
  },
  evaluate(view, choice, answer) {
    if (choice.offers) return evaluateQuestion(view, choice, answer.offer);
    return TACTICS[answer.offer]?.evaluate(actingOf(view, choice, answer), answer);
  },
  triesRow: ({ id }) => ROWS_TRIED.includes(id),
};
