import { CORE_ACTIONS } from '../actions';
import { ACTIONS } from '../queries/actions';
import { ABILITIES, SKILLS, TRAITS, WARGEAR } from '../state/abilities';
import { EFFECTS } from './effects';
import { HANDLING } from './handling';
import { AGILITY } from './skills/agility';
import { BRAWN } from './skills/brawn';
import { COMBAT } from './skills/combat';
import { CUNNING } from './skills/cunning';
import { FEROCITY } from './skills/ferocity';
import { LEADERSHIP } from './skills/leadership';
import { SAVANT } from './skills/savant';
import { SHOOTING } from './skills/shooting';
import { ACCESSORIES } from './wargear/accessories';
import { ARMOURS, LAYERS, RESPIRATOR } from './wargear/armour';
import { CLIMBING_GEAR } from './wargear/climbing';
import { FIELDS } from './wargear/fields';
import { PERSONAL_GEAR } from './wargear/personal';

/** Accessories come last, since they undo what other traits do. */
export const ALL_TRAITS = [...[...HANDLING, ...EFFECTS].sort((a, b) => (a.id < b.id ? -1 : 1)), ...ACCESSORIES];

/** Each in the order of a D6. */
export const SKILL_SETS = {
  Agility: AGILITY,
  Brawn: BRAWN,
  Combat: COMBAT,
  Cunning: CUNNING,
  Ferocity: FEROCITY,
  Leadership: LEADERSHIP,
  Savant: SAVANT,
  Shooting: SHOOTING,
};

TRAITS.fill(ALL_TRAITS);
SKILLS.fill(Object.values(SKILL_SETS).flat());
// A field is weighed against the save that the layers have made.
WARGEAR.fill([...LAYERS, ...FIELDS, ...CLIMBING_GEAR, ...PERSONAL_GEAR]);

export const ALL_ABILITIES = [...ARMOURS, RESPIRATOR, ...WARGEAR.all(), ...SKILLS.all()];

ABILITIES.fill(ALL_ABILITIES);
ACTIONS.fill([...CORE_ACTIONS, ...ALL_ABILITIES.flatMap(({ actions = [] }) => actions)]);
