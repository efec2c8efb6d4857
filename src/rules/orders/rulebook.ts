import { AMMUNITION } from './abilities/ammunition';
import { PROGRAMS } from './abilities/programs';
import { SKILLS } from './abilities/skills';
import { TRAITS } from './abilities/traits';
import { MISSIONS } from './queries/missions';
import { rulebookWith } from './queries/rules';
import { RULINGS } from './rulings';

export const RULEBOOK = rulebookWith([...MISSIONS, ...SKILLS, ...PROGRAMS, ...TRAITS, ...AMMUNITION], RULINGS);
