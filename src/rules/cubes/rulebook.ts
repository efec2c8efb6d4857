import { MODEL_ABILITIES, WEAPON_TRAITS } from './abilities';
import { rulebookWith } from './queries/rules';
import { RULINGS } from './rulings';

export const RULEBOOK = rulebookWith([...MODEL_ABILITIES, ...WEAPON_TRAITS], RULINGS);
