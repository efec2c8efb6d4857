import { allAbilities } from './abilities';
import { SPELLS } from './abilities/spells';
import { rulebookWith } from './queries/rules';
import { RULINGS } from './rulings';

export const RULEBOOK = rulebookWith([...allAbilities(), ...SPELLS], RULINGS);
