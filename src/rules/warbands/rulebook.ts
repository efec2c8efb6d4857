import { ABILITIES, SPELLS } from './abilities';
import { rulebookWith } from './queries/rules';
import { RULINGS } from './rulings';

export const RULEBOOK = rulebookWith([...ABILITIES.all(), ...SPELLS.all()], RULINGS);
