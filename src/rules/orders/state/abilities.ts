// Every record that a force file or a declaration can name. abilities/index.ts fills these tables.
import { ruleTable } from '../../../kit/rule-table';
import type { Ammunition, Skill, Trait } from '../abilities/hooks';
import type { Action, MoveSkill } from '../actions/action';

export const SKILL_TABLE = ruleTable<Skill>('skill');
export const TRAIT_TABLE = ruleTable<Trait>('trait');
export const AMMO_TABLE = ruleTable<Ammunition>('ammunition');
export const ACTIONS = ruleTable<Action>('action');
export const MOVES = ruleTable<MoveSkill>('movement skill');
