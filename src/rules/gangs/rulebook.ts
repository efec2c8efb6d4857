import { ALL_TRAITS } from './abilities';
import { rulebookWith } from './queries/rules';
import { RULINGS } from './rulings';

export const RULEBOOK = rulebookWith(ALL_TRAITS, RULINGS);
