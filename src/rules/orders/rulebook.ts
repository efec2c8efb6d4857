import { rulesOfMissions } from '../../kit/scenarios/missions';
import { AMMUNITION } from './abilities/ammunition';
import { PROGRAMS } from './abilities/programs';
import { SKILLS } from './abilities/skills';
import { TRAITS } from './abilities/traits';
import { rulebookWith } from './queries/rules';
import { RULINGS } from './rulings';
import { SCENARIOS } from './state/shipped-scenarios';

export const RULEBOOK = rulebookWith(
  [...rulesOfMissions(SCENARIOS), ...SKILLS, ...PROGRAMS, ...TRAITS, ...AMMUNITION],
  RULINGS,
);
