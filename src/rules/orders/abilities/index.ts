// Loading this fills the tables through which the rules read abilities and actions.

import { uniq } from 'es-toolkit';
import { COMMON_ACTIONS } from '../actions';
import type { Action, MoveSkill } from '../actions/action';
import { COMMON_MOVES } from '../actions/moves';
import { hasAction } from '../queries/models';
import { ACTIONS, AMMO_TABLE, MOVES, SKILL_TABLE, TRAIT_TABLE } from '../state/abilities';
import { AMMUNITION } from './ammunition';
import { SKILLS } from './skills';
import { TRAITS } from './traits';

/** A click on a target takes the first of these that is legal there. An action that is not listed comes last. */
const PRECEDENCE = [
  ...['walk-on', 'combat-jump'],
  ...['scavenge', 'coup-de-grace', 'strike', 'guided', 'shoot', 'discover', 'hack', 'intuitive', 'speculative'],
  ...['claim', 'open-door', 'shut-door', 'doctor', 'repair', 'engineer'],
  ...['shoot-at-spot', 'smoke', 'lay', 'lay-intuitively', 'demolish', 'suppress', 'hide'],
  ...['dodge', 'engage', 'change-facing', 'reset', 'divert', 'alert', 'detonate'],
];

function precedenceOf({ id }: Action): number {
  return PRECEDENCE.includes(id) ? PRECEDENCE.indexOf(id) : PRECEDENCE.length;
}

const granted = uniq([...SKILLS, ...TRAITS, ...AMMUNITION].flatMap(({ actions = [] }) => actions)).map(
  (action): Action | MoveSkill => ({ suits: (view, model) => hasAction(view, model, action.id), ...action }),
);

SKILL_TABLE.fill(SKILLS);
TRAIT_TABLE.fill(TRAITS);
AMMO_TABLE.fill(AMMUNITION);
MOVES.fill([...COMMON_MOVES, ...granted.filter((each) => 'pace' in each)]);
ACTIONS.fill(
  [...COMMON_ACTIONS, ...granted.filter((each) => 'variants' in each)].toSorted(
    (a, b) => precedenceOf(a) - precedenceOf(b),
  ),
);
