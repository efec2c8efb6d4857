import { rulesOfMissions } from '../../kit/scenarios/missions';
import { ALL_ABILITIES, ALL_TRAITS } from './abilities';
import { rulebookWith } from './queries/rules';
import { RULINGS } from './rulings';
import { SCENARIOS } from './state/shipped-scenarios';

export const RULEBOOK = rulebookWith([...rulesOfMissions(SCENARIOS), ...ALL_TRAITS, ...ALL_ABILITIES], RULINGS);
