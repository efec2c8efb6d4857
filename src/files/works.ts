// What a player makes in the workshop: a force, a battlefield or a scenario.

import type { Battlefield } from '../battlefield/terrain/format';
import { LONGEST_TABLE_NAME } from '../battlefield/terrain/format';
import type { AnyForce, RuleSet } from '../engine/rule-set';
import { LONGEST_FORCE_NAME } from '../forces/force-file';
import type { Scenario } from '../kit/scenarios/format';
import { LONGEST_SCENARIO_NAME } from '../kit/scenarios/limits';

export interface ForceWork {
  kind: 'force';
  rules: RuleSet;
  force: AnyForce;
}

export interface TableWork {
  kind: 'battlefield';
  battlefield: Battlefield;
}

export interface ScenarioWork {
  kind: 'scenario';
  rules: RuleSet;
  scenario: Scenario;
}

export type Work = ForceWork | TableWork | ScenarioWork;

export const KIND_NAMES: Record<Work['kind'], string> = {
  force: 'Force',
  battlefield: 'Battlefield',
  scenario: 'Scenario',
};

/** The longest that each file format allows. */
export const LONGEST_NAMES: Record<Work['kind'], number> = {
  force: LONGEST_FORCE_NAME,
  battlefield: LONGEST_TABLE_NAME,
  scenario: LONGEST_SCENARIO_NAME,
};

export function contentOf(work: Work): AnyForce | Battlefield | Scenario {
  if (work.kind === 'scenario') return work.scenario;
  return work.kind === 'force' ? work.force : work.battlefield;
}

/** The battlefield that a work is, or holds. */
export function battlefieldIn(work: Work): Battlefield | undefined {
  if (work.kind === 'scenario') return work.scenario.battlefield;
  return work.kind === 'battlefield' ? work.battlefield : undefined;
}

export function relabelled<T extends Work>(work: T, label: Partial<AnyForce>): T {
  if (work.kind === 'scenario') return { ...work, scenario: { ...work.scenario, ...label } };
  return work.kind === 'force'
    ? { ...work, force: { ...work.force, ...label } }
    : { ...work, battlefield: { ...work.battlefield, ...label } };
}

export function writeWork(work: Work): string {
  return JSON.stringify(contentOf(work));
}

/** What whoever opens a link should know. Empty if nothing is missing. */
export function lackNote({ picture, lacksPicture }: Battlefield): string {
  return lacksPicture && !picture
    ? 'Links leave a map’s picture out, so the ground is plain. Ask for the file to see it.'
    : '';
}
