import { rulesOfMissions } from '../../kit/scenarios/missions';
import { MODEL_ABILITIES, WEAPON_TRAITS } from './abilities';
import { rulebookWith } from './queries/rules';
import { RULINGS } from './rulings';
import { SCENARIOS } from './state/shipped-scenarios';

export const RULEBOOK = rulebookWith([...rulesOfMissions(SCENARIOS), ...MODEL_ABILITIES, ...WEAPON_TRAITS], RULINGS);
