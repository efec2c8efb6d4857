// Filled from `abilities/`. They are declared this early because a force's schema lists their ids.
import { ruleTable } from '../../../kit/rule-table';
import type { Ability, Trait } from '../abilities/hooks';

export const ABILITIES = ruleTable<Ability>('ability');
export const TRAITS = ruleTable<Trait>('weapon trait');
