import { ABILITIES, TRAITS } from './abilities';
import { rulebookWith } from './queries/rules';
import { RULINGS } from './rulings';

export const RULEBOOK = rulebookWith([...ABILITIES, ...TRAITS], RULINGS);
