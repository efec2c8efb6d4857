// What Gang Fight's positions and answers are worth to the computer.
import type { Answer, Choice } from '../../../engine/choices';
import type { Strategy } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { isInjured, modelOf } from '../queries/models';
import { cloudsOf } from '../queries/sight';
import { shutDoors } from '../queries/table';
import type { State, View } from '../state';
import type { Force } from '../state/force';
import { CHORES } from './chores';
import { DOORS } from './doors';
import { FIGHTS } from './fights';
import { goalsOf, temperOf } from './goals';
import { MOVES } from './moves';
import { type Ganger, gangersOf, menace } from './pieces';
import { outlookOfReply } from './questions';
import { SHOTS } from './shots';
import type { Tactics } from './tactic';
import { distanceFor } from './ways';

/** An offer that is not here is never taken. */
const TACTICS: Partial<Tactics> = { ...MOVES, ...SHOTS, ...FIGHTS, ...DOORS, ...CHORES };

/** Rows that the ideas do not already fill in. */
const WEIGHED_ROWS = ['weapon', 'weapons', 'second', 'dice'];

function actingOf(view: View, choice: Choice, { actor }: Answer): Acting {
  return { view, choice, fighter: modelOf(view, actor) };
}

export const strategy: Strategy<Force, State, Ganger> = {
  fighters: gangersOf,
  goals: goalsOf,
  temper: temperOf,
  menace,
  screens: (view) => ({ obstacles: shutDoors(view), clouds: cloudsOf(view) }),
  // The Seriously Injured have nowhere to get to, and crawl only for safety.
  distance: (view, { fighter, at }, to) => (isInjured(fighter) ? 0 : distanceFor(view, fighter, at, to)),
  actings: ({ choice }) => (choice.topic === 'deploy' ? [{ actor: choice.model }] : undefined),
  stride: (view, choice, bare) => TACTICS[bare.offer]?.stride?.(actingOf(view, choice, bare)),
  ideas({ view, choice }, bare, usual) {
    if (choice.offers) return usual();
    const tactic = TACTICS[bare.offer];
    return tactic ? (tactic.ideas?.(actingOf(view, choice, bare), bare, usual) ?? usual()) : [];
  },
  glance(view, choice, answer) {
    if (choice.offers) return outlookOfReply(view, choice, answer.offer);
    const tactic = TACTICS[answer.offer];
    return (tactic?.glance ?? tactic?.outlook)?.(actingOf(view, choice, answer), answer);
  },
  outlook(view, choice, answer) {
    if (choice.offers) return outlookOfReply(view, choice, answer.offer);
    return TACTICS[answer.offer]?.outlook(actingOf(view, choice, answer), answer);
  },
  weighs: ({ id }) => WEIGHED_ROWS.includes(id),
};
