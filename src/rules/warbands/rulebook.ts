import { rulesOfMissions } from '../../kit/scenarios/missions';
import { ABILITIES, SPELLS } from './abilities';
import { rulebookWith } from './queries/rules';
import { RULINGS } from './rulings';
import { SCENARIOS } from './state/shipped-scenarios';

export const RULEBOOK = rulebookWith([...rulesOfMissions(SCENARIOS), ...ABILITIES.all(), ...SPELLS.all()], RULINGS);
