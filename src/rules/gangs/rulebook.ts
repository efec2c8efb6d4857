import { ALL_ABILITIES, ALL_TRAITS } from './abilities';
import { rulebookWith } from './queries/rules';
import { RULINGS } from './rulings';

export const RULEBOOK = rulebookWith([...ALL_TRAITS, ...ALL_ABILITIES], RULINGS);
